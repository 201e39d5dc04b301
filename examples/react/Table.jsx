import { useEffect, useEffectEvent, useRef } from 'react'
import { createWordify } from 'wordify-ui/bundle'
import 'wordify-ui/style.css'

export function Table({ gameId, state, connection, onMove }) {
  const container = useRef(null)
  const view = useRef(null)
  const send = useEffectEvent(onMove)
  const mount = useEffectEvent(() =>
    createWordify(container.current, { gameId, initialState: state, onMove: send, canResign: true }),
  )

  // Strict mode mounts twice, so each mount is undone in full.
  useEffect(() => {
    view.current = mount()
    return () => view.current.unmount()
  }, [gameId])
  useEffect(() => void view.current.updateState(state), [state])
  useEffect(() => void view.current.setConnectionState(connection), [gameId, connection])

  return <div ref={container} />
}
