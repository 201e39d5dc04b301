// A move in words. A game's hints need it, so it stands apart from the review's texts, which a game does not load.
import { notationOf } from '../../../../core/game/history'
import { compareLetters, letterOf } from '../../../../core/game/tiles'
import type { Tile } from '../../../../core/game/types'
import type { Texts } from '../../locales/texts'
import type { NamedMove } from './advice'

/** As in a game record: a blank is in lower case, and a tile of two letters is in brackets. */
function written(tile: Tile): string {
  const letter = tile.type === 'blank' ? (tile.assigned?.toLowerCase() ?? '?') : tile.letter
  return letter.length > 1 ? `[${letter}]` : letter
}

export const sortedLetters = (tiles: readonly Tile[] = []): string =>
  tiles
    .toSorted((a, b) => compareLetters(letterOf(a), letterOf(b)))
    .map(written)
    .join('')

/** "8H QUiZ" with a blank I, "8H [CH]E", "Exchange UVV" or "Pass". */
export function nameOfMove({ t }: Texts, { type, play, spelling = [], exchanged }: NamedMove): string {
  return play
    ? `${notationOf(play)} ${spelling.map(written).join('')}`
    : `${t(type as 'pass' | 'exchange')} ${sortedLetters(exchanged)}`.trim()
}
