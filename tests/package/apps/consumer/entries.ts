import { createApp } from 'vue'
import { createWordify } from 'wordify-ui/bundle'
import { FRENCH_TILES, readGcg, writeGcg, type GameRecord, type TileSet } from 'wordify-ui/core'
import { createAdviser } from 'wordify-ui/local'
import 'wordify-ui/style.css'
import { createBoard, createViewer } from 'wordify-ui/viewer'

const tiles: TileSet = FRENCH_TILES
const record: GameRecord = readGcg('#player1 ann Ann\n#player2 bo Bo\n>ann: AEHLLOW 8D HELLO +24 24\n')

createApp(() => `K is worth ${tiles.values.K}`).mount('#own')
createWordify('#game', { websocketUrl: '/ws/games/1' })
createViewer('#viewer', { gcg: writeGcg(record), adviser: createAdviser({ language: 'en' }) })
createBoard('#board', {
  placedTiles: [{ position: { x: 8, y: 8 }, tile: { type: 'letter', letter: 'Q', value: 10 } }],
})

// @ts-expect-error A viewer needs a record.
export const withoutRecord = () => createViewer('#viewer', {})
// @ts-expect-error A language is one of ours. Other tiles are a `tileSet`.
export const withUnknownLanguage = () => createAdviser({ language: 'de' })
