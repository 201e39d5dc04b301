import { StrictMode, useEffect, useState } from 'react'
import { createRoot } from 'react-dom/client'
import { Table } from './Table'

async function post(url, body) {
  const response = await fetch(url, { method: 'POST', body: JSON.stringify(body) })
  const answer = await response.json().catch(() => ({ message: 'The server cannot be reached.' }))
  if (!response.ok) throw new Error(answer.message)
  return answer
}

function Seat({ id, secret }) {
  const url = `/api/tables/${id}?secret=${secret}`
  const [state, setState] = useState(null)
  const [connection, setConnection] = useState('connecting')

  useEffect(() => {
    let states, retry
    function listen() {
      states = new EventSource(url)
      states.onopen = () => setConnection('connected')
      states.onmessage = ({ data }) => setState(JSON.parse(data))
      states.onerror = () => {
        setConnection('error')
        // It reconnects by itself, unless it is answered with an error, as by a proxy whose server is down.
        if (states.readyState === EventSource.CLOSED) retry = setTimeout(listen, 5000)
      }
    }
    listen()
    return () => {
      clearTimeout(retry)
      states.close()
    }
  }, [url])

  if (!state) return connection === 'error' && <p>This seat cannot be opened. Check the link.</p>
  const gameId = `${id}-${state.myPlayerNumber}`
  return <Table gameId={gameId} state={state} connection={connection} onMove={(move) => post(url, move)} />
}

function Lobby() {
  const [game, setGame] = useState(null)
  if (!game) return <button onClick={() => post('/api/tables').then(setGame, alert)}>New game</button>
  return game.secrets.map((secret, seat) => (
    <p key={secret}>
      <a href={`?id=${game.id}&secret=${secret}`} target="_blank">{`Seat ${seat + 1}`}</a>
    </p>
  ))
}

const { id, secret } = Object.fromEntries(new URLSearchParams(location.search))
createRoot(document.getElementById('app')).render(
  <StrictMode>{id ? <Seat id={id} secret={secret} /> : <Lobby />}</StrictMode>,
)
