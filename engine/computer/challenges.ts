import type { Move } from '../../core/game/move'
import { awaitsAcceptance, isOpenToChallenge, unknownWordsOf } from '../rules/challenge'
import type { Match } from '../rules/match'
import type { WordList } from '../rules/referee'

/** What the computer does about the last play, if that needs no search: it challenges every phony, and no good word. */
export function answerToLastPlay(game: Match, words: WordList): Move | null {
  if (!isOpenToChallenge(game)) return null
  if (unknownWordsOf(game, (word) => words.has(word)).length) return { type: 'challenge' }
  return awaitsAcceptance(game) ? { type: 'pass' } : null
}
