import { createWordify } from 'wordify-ui/bundle'
import 'wordify-ui/style.css'
import { showTurnInTitle } from './tabTitle'

const server = import.meta.env.VITE_GAME_SERVER ?? 'http://localhost:3000'
// Open this page with ?id=…&token=…
const id = new URLSearchParams(location.search).get('id')
const path = `games/${id}${location.search}`

const response = await fetch(`${server}/api/${path}`)
if (!response.ok) throw new Error(`The game cannot be opened: ${response.status}`)
const { state, tileSet } = await response.json()

createWordify('#game', {
  initialState: state,
  tileValues: tileSet.values,
  websocketUrl: `${server}/ws/${path}`,
  gameId: `${id}-${state.myPlayerNumber}`,
  onEvent: showTurnInTitle,
})
