import type { GameStateInput } from '../../core/game/gameState'
import { loadStudy } from '../../layers/wordify/features/study/loadStudy'
import type { WordifyOptions } from '../../layers/wordify/table/options'
import { mountGame, optionsFrom, type WordifyInstance } from './mountGame'

export * from './surface'

/** Shows a game in `element`. Throws, before touching the page, if anything given is wrong. */
export function createWordify(element: string | Element, options: WordifyOptions | GameStateInput): WordifyInstance {
  return mountGame(element, optionsFrom(options), loadStudy)
}
