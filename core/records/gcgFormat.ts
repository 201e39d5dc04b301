// What the reader and the writer must agree on.

/** The pragmas that are plain text about the whole game. */
export const TEXT_PRAGMAS = ['title', 'description', 'id', 'lexicon'] as const

/** The `#tile-distribution` of each language whose tiles we know. English needs none. */
export const DISTRIBUTIONS: Readonly<Record<string, string>> = { es: 'spanish', fr: 'french' }

// The format cannot say "unknown", so a note says what was filled in. Files in people's hands hold these very words.
export const STAND_IN_NOTE = 'The tile shown is a stand-in: the real rack is not known.'
export const UNKNOWN_COUNT_NOTE = 'Exchanged an unknown number of tiles, written as 1.'
