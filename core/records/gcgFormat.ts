// What the reader and the writer must agree on.
import { LANGUAGE_INFO } from '../languages/languages'
import { tilesWithValues, type KnownTiles } from '../languages/tileSets'
import { nameOfTileSet } from '../languages/tileSetSchema'

/** The pragmas that are plain text about the whole game. */
export const TEXT_PRAGMAS = ['title', 'description', 'id', 'lexicon'] as const

/** The `#tile-distribution` that a record has if it names none. */
export const DEFAULT_DISTRIBUTION = 'english'

/** The `#tile-distribution` of a set: that of the known one with its values, by which other programs will score it. */
export function distributionOf({ values }: KnownTiles): string | undefined {
  return nameOfTileSet(tilesWithValues(values))
}

/** The published word lists of the sets that are in none of our languages. */
const MORE_LEXICONS = new Map([
  ['CGL', 'german'],
  ['DEUTSCH', 'german'],
  ['DISC', 'catalan'],
  ['DSW', 'dutch'],
  ['NSF', 'norwegian'],
  ['OSPS', 'polish'],
  ['RD', 'german'],
  ['SLV', 'slovene'],
])

/** The `#tile-distribution` that a `#lexicon` implies. A published list's name is letters and an edition, as in FRA24. */
export function distributionFor(lexicon = ''): string | undefined {
  const name = lexicon.toUpperCase()
  const [family] = /^\p{L}*/u.exec(name)!
  const ours = Object.values(LANGUAGE_INFO).find(
    ({ lexicons, wordListName }) => name === wordListName.toUpperCase() || lexicons?.includes(family),
  )
  return ours?.distribution ?? MORE_LEXICONS.get(family)
}

// The format cannot say "unknown", so a note says what was filled in. Files in people's hands hold these very words.
export const STAND_IN_NOTE = 'The tile shown is a stand-in: the real rack is not known.'
export const UNKNOWN_COUNT_NOTE = 'Exchanged an unknown number of tiles, written as 1.'

/**
 * The turns that the format has no line for. Each is written as a line of no points that changes the game as it does,
 * with a note. A time penalty suits a resignation, as it may be out of turn.
 */
export const NOTED_TURNS = [
  { type: 'resign', writtenAs: 'timePenalty', note: 'Resigned, written as a time penalty of 0.' },
  { type: 'timeOut', writtenAs: 'timePenalty', note: 'Lost on time, written as a time penalty of 0.' },
  { type: 'lostChallenge', writtenAs: 'pass', note: 'Lost a challenge, written as a pass.' },
] as const
