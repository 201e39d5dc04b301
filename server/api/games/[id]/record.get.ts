import { setResponseHeader } from 'h3'
import { openEventLog } from '../../../storage/eventLog'
import { defineApiHandler, withGame } from '../../../host/http'
import { gcgOf } from '../../../host/record'
import { store } from '../../../host/services'

export default defineApiHandler(async (event): Promise<string> => {
  const [id, gcg] = await withGame(event, async ({ game }) => {
    const events = await openEventLog(store(), game.id).read()
    return [game.id, gcgOf(events)] as const
  })
  setResponseHeader(event, 'content-type', 'text/plain; charset=utf-8')
  setResponseHeader(event, 'content-disposition', `attachment; filename="wordify-${id}.gcg"`)
  return gcg
})
