// These stand apart from the reader, so that a page can refuse a file by its size without downloading a CSV library.

/** Room for the largest tournament lists with their definitions. */
export const MAX_LIST_BYTES = 32_000_000

export type WordListFault =
  | 'tooLarge'
  | 'tooLong'
  | 'notPlainText'
  | 'encoding'
  | 'unclosedQuote'
  | 'needsHeader'
  | 'severalOnALine'
  | 'noWords'
  | 'mostlyUnplayable'

/** A list that cannot be used. Its message is for whoever supplied the list. */
export class WordListError extends Error {
  readonly code: WordListFault

  constructor(code: WordListFault, message: string) {
    super(message)
    this.code = code
  }
}

export function refuseIfTooLarge(bytes: number, name: string): void {
  if (bytes > MAX_LIST_BYTES) {
    throw new WordListError('tooLarge', `The word list ${name} is too large: the limit is ${MAX_LIST_BYTES / 1e6} MB.`)
  }
}
