export interface WordListSize {
  words: number
  /** Lines of a club's file that gave no word. */
  linesLeftOut: number
}
