import type { Problem } from '../game/problems'
import { characterOf } from './plainText'

const PLAIN_TEXTS = new Map<string, Problem>([
  ['Not your move', { reason: 'notYourTurn' }],
  ['Observers cannot move', { reason: 'observersCannotMove' }],
  ['Observers cannot request definitions.', { reason: 'observersCannotDefine' }],
  ['First move must go through the star.', { reason: 'missesStar' }],
  ['Placed tiles do not connect with an existing word on the board.', { reason: 'notConnected' }],
  ['Only logged in players can chat.', { reason: 'loginToChat' }],
  ['Observers cannot chat.', { reason: 'observersCannotChat' }],
  ['Your time has run out.', { reason: 'outOfTime' }],
  ['Words cannot be looked up until this game has ended.', { reason: 'noLookUps' }],
  ['Internal server error', { reason: 'serverError' }],
])

const UNKNOWN_WORDS = /^The following words are not in the scrabble dictionary: \[(.+)\]$/s
const NOT_IN_LINE = /^Placed tiles were not legally placed\..*?Pos \d+ \d+ "([A-O]\d+)"/s
const GAME_GONE = /^Game with id \S+ does not exist\.?$/
const DIGRAPH = /^Cannot place (\p{L}) and (\p{L}) consecutively\.?$/u
// Sticky, or each escaped quote in an unclosed string would start another scan to the end.
const QUOTED = /"((?:[^"\\]|\\.)*)"(?:, *|$)/gsy

/** Undoes Haskell's `show`: `\209` is Ñ, and `\&` only keeps a following digit out of the number. */
function unescaped(text: string): string {
  return text.replace(/\\(?:(\d+)|&|(["\\]))/g, (escape, code?: string, literal?: string) =>
    code ? characterOf(Number(code), escape) : (literal ?? ''),
  )
}

/** Recognises the server's English error texts. Any other is passed on as it came. */
export function problemOf(text: string): Problem {
  const wordList = UNKNOWN_WORDS.exec(text.trim())?.[1] ?? ''
  if (wordList && !wordList.replace(QUOTED, '')) {
    return { reason: 'unknownWords', words: [...wordList.matchAll(QUOTED)].map((match) => unescaped(match[1]!)) }
  }
  const square = NOT_IN_LINE.exec(text.trim())?.[1]
  if (square) return { reason: 'notInLine', square }
  const [, first, second] = DIGRAPH.exec(text.trim()) ?? []
  if (first && second) return { reason: 'digraphTiles', first, second }
  if (GAME_GONE.test(text.trim())) return { reason: 'gameGone' }
  return PLAIN_TEXTS.get(text.trim()) ?? { reason: 'other', text }
}
