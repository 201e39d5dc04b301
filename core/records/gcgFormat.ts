// What the reader and the writer must agree on.
import { isLanguage, LANGUAGE_INFO } from '../languages/languages'
import type { KnownTiles } from '../languages/tileSets'

/** The pragmas that are plain text about the whole game. */
export const TEXT_PRAGMAS = ['title', 'description', 'id', 'lexicon'] as const

/** The `#tile-distribution` that a record has if it names none. */
export const DEFAULT_DISTRIBUTION = 'english'

/** The `#tile-distribution` of a set, if it is in one of our languages. */
export function distributionOf({ language, alphabet }: KnownTiles): string | undefined {
  if (!isLanguage(language)) return undefined
  const { distribution, otherDistributions, otherTileSets } = LANGUAGE_INFO[language]
  return otherDistributions?.[otherTileSets.findIndex((set) => set.alphabet.join() === alphabet.join())] ?? distribution
}

/** Word lists of languages whose tiles we do not have. Their letters alone could pass for English. */
const OTHER_LEXICONS = new Map([
  ['DISC', 'catalan'],
  ['DSW', 'dutch'],
  ['NSF', 'norwegian'],
  ['OSPS', 'polish'],
  ['RD', 'german'],
])

/** The `#tile-distribution` that a `#lexicon` implies. A published list's name is letters and an edition, as in FRA24. */
export function distributionFor(lexicon = ''): string | undefined {
  const name = lexicon.toUpperCase()
  const family = name.replace(/[ _-]?\d.*/, '')
  const ours = Object.values(LANGUAGE_INFO).find(
    ({ lexicons, wordListName }) => name === wordListName.toUpperCase() || lexicons?.includes(family),
  )
  return ours?.distribution ?? OTHER_LEXICONS.get(family)
}

// The format cannot say "unknown", so a note says what was filled in. Files in people's hands hold these very words.
export const STAND_IN_NOTE = 'The tile shown is a stand-in: the real rack is not known.'
export const UNKNOWN_COUNT_NOTE = 'Exchanged an unknown number of tiles, written as 1.'

/** The format has no resignation. A time penalty of 0 stands for one: it too changes nothing, and may be out of turn. */
export const RESIGNATION_NOTE = 'Resigned, written as a time penalty of 0.'
