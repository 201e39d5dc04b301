import { defineNitroPlugin } from 'nitropack/runtime'
import { MAX_READABLE_FRAME_BYTES } from '../host/settings'

// Nitro has no setting for this, but hands the object to crossws. Left alone, ws buffers 100 MB for each frame.
export default defineNitroPlugin(({ h3App }) => {
  Object.assign(h3App.websocket, { serverOptions: { maxPayload: MAX_READABLE_FRAME_BYTES } })
})
