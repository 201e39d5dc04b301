import type { GameStateInput } from '../../core/game/gameState'
import type { WordifyOptions } from '../../layers/wordify/table/options'
import { mountGame, optionsFrom, type WordifyInstance } from './mountGame'
import { loadStudyFromViewer } from './studyFromViewer'

export * from './surface'

/** `createWordify` for a classic script, which would otherwise hold the study board. */
export function createWordify(element: string | Element, options: WordifyOptions | GameStateInput): WordifyInstance {
  return mountGame(element, optionsFrom(options), loadStudyFromViewer)
}
