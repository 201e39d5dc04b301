import { createWordify, SPANISH_TILES, type GameState } from 'wordify-ui/bundle'
import 'wordify-ui/style.css'
import { eventStream } from './eventStream'
import './theme.css'

const { state: initialState }: { state: GameState } = await (await fetch('/api/games/123')).json()

createWordify('#game', {
  initialState,
  transport: eventStream('/events/games/123'),
  tileValues: SPANISH_TILES.values,
  tileCounts: SPANISH_TILES.counts,
  locale: 'es',
  messages: { submit: 'Enviar', points: { one: '{count} tanto', other: '{count} tantos' } },
})
