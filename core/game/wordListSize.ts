export interface WordListSize {
  words: number
  /** Lines of a club's file that gave no word. */
  linesLeftOut: number
  /** The first few of them, shortened. */
  firstLeftOut?: readonly string[]
}
