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
  const [isLost, setLost] = useState(false)

  useEffect(() => {
    const states = new EventSource(url)
    states.onmessage = ({ data }) => setState(JSON.parse(data))
    // It reconnects by itself, unless the server answers with an error.
    states.onerror = () => setLost(states.readyState === EventSource.CLOSED)
    return () => states.close()
  }, [url])

  if (isLost) return <p>This seat cannot be opened. Check the link, or reload.</p>
  return state && <Table gameId={`${id}-${state.myPlayerNumber}`} state={state} onMove={(move) => post(url, move)} />
}

function Lobby() {
  const [table, setTable] = useState(null)
  if (!table) return <button onClick={() => post('/api/tables').then(setTable, alert)}>New game</button>
  return table.secrets.map((secret, seat) => (
    <p key={secret}>
      <a href={`?id=${table.id}&secret=${secret}`} target="_blank">{`Seat ${seat + 1}`}</a>
    </p>
  ))
}

const { id, secret } = Object.fromEntries(new URLSearchParams(location.search))
createRoot(document.getElementById('app')).render(
  <StrictMode>{id ? <Seat id={id} secret={secret} /> : <Lobby />}</StrictMode>,
)
