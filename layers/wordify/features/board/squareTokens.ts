import type { SquareType } from '../../../../core/game/types'

/** The `--wordify-*` colour of each kind of square, for boards that are drawn and not styled. */
export const SQUARE_TOKENS: Record<SquareType, string> = {
  Normal: 'square',
  DoubleLetter: 'double-letter',
  TripleLetter: 'triple-letter',
  DoubleWord: 'double-word',
  TripleWord: 'triple-word',
}
