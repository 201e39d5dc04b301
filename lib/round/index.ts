import { BOARD_LAYOUT, BOARD_SIZE } from '../../core/game/board'
import { fromBoardTextRepresentation } from '../../core/game/boardString'
import { createWordify } from '../bundle/script'
import { createRound } from './createRound'
import styles from './round.css?inline'

// The site's one stylesheet serves all its pages, so the game brings its own.
document.head.append(Object.assign(document.createElement('style'), { textContent: styles }))

// The site's other modules share this object.
const page = window as { Wordify?: object }
Object.assign((page.Wordify ??= {}), {
  createRound,
  createWordify,
  BOARD_LAYOUT,
  BOARD_SIZE,
  fromBoardTextRepresentation,
})
