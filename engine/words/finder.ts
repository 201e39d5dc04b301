// One walk of the word graph, which leaves a branch as soon as the rack or the pattern rules it out.
import type { FoundWords, WordQuery } from '../../core/game/adviser'
import { BOARD_SIZE } from '../../core/game/board'
import { childOf, lowestBit, NOT_A_WORD, type Code, type GraphNode } from './graph'
import type { Lexicon } from './lexicon'
import { ANY_RUN, ANY_TILE, readQuery, type QueryTiles } from './query'

/** A bit for each number of a pattern's tiles that the letters so far can have matched. */
type Matches = number

interface Matcher {
  start: Matches
  after(matches: Matches, code: Code): Matches
  isComplete(matches: Matches): boolean
}

/** Follows every way of matching at once, so that no pattern makes it go back and try again. */
function matcherOf(pattern: QueryTiles['pattern'], alphabet: readonly string[]): Matcher {
  const accepts = alphabet.map((): Matches => 0)
  let runs: Matches = 0
  let next: Matches = 1
  for (const place of pattern) {
    if (place === ANY_RUN) {
      runs |= next
      continue
    }
    for (const [code, letter] of alphabet.entries())
      if (place.includes(letter) || place.includes(ANY_TILE)) accepts[code]! |= next
    next <<= 1
  }
  return {
    start: 1,
    after: (matches, code) => ((matches & accepts[code]!) << 1) | (matches & runs),
    isComplete: (matches) => (matches & next) !== 0,
  }
}

function wordsFitting({ letters, pattern }: QueryTiles, count: number, lexicon: Lexicon): FoundWords {
  const { graph, letters: alphabet } = lexicon
  const matcher = matcherOf(pattern.length ? pattern : [ANY_RUN], alphabet)
  const countOf = (letter: string): number => letters.filter((tile) => tile === letter).length
  const held = alphabet.map(countOf)
  const byLength = Array.from({ length: BOARD_SIZE + 1 }, (): string[] => [])
  const wordSoFar: string[] = []
  let total = 0

  function visit(node: GraphNode, matches: Matches, blanks: number): void {
    if (graph.marks[node] !== NOT_A_WORD && matcher.isComplete(matches)) {
      total++
      const alike = byLength[wordSoFar.length]!
      if (alike.length < count) alike.push(wordSoFar.join(''))
    }
    for (let children = graph.children[node]!; children; children &= children - 1) {
      const code = lowestBit(children)
      const stillMatching = matcher.after(matches, code)
      const blanksLeft = held[code]! > 0 ? blanks : blanks - 1
      if (!stillMatching || blanksLeft < 0) continue
      held[code]!--
      wordSoFar.push(alphabet[code]!)
      visit(childOf(graph, node, code), stillMatching, blanksLeft)
      wordSoFar.pop()
      held[code]!++
    }
  }

  if (letters.length || pattern.length)
    visit(graph.root, matcher.start, letters.length ? countOf(ANY_TILE) : BOARD_SIZE)
  return { words: byLength.reverse().flat().slice(0, count), total }
}

export function searchWords(query: WordQuery, count: number, lexicon: Lexicon): FoundWords {
  if (!(count >= 0)) throw new RangeError('count must be how many words to give, or Infinity for all.')
  const read = readQuery(query, lexicon.tileSet)
  return 'fault' in read ? { words: [], total: 0, ...read } : wordsFitting(read, count, lexicon)
}

/** Throws a `RangeError` that names what is wrong with the query. */
export function findWords(query: WordQuery, lexicon: Lexicon): string[] {
  const { words, fault } = searchWords(query, Infinity, lexicon)
  if (!fault) return words
  throw new RangeError(
    fault.reason === 'tooLong'
      ? `${fault.field} is too long: the limit is ${fault.limit} tiles.`
      : `${fault.field} has "${fault.letter}", which is not among the adviser's tiles.`,
  )
}
