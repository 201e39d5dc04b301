import { createWordify, type GameState } from 'wordify-ui/bundle'
import 'wordify-ui/style.css'
import { showTurnInTitle } from './tabTitle'

const initialState: GameState = await (await fetch('/api/games/123')).json()

createWordify('#game', { initialState, websocketUrl: '/ws/games/123', gameId: '123', onEvent: showTurnInTitle })
