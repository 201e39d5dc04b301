import * as v from 'valibot'
import { BOARD_LAYOUT, type Board } from '../../../../core/game/board'
import { fromBoardTextRepresentation } from '../../../../core/game/boardString'
import { boardEntries, boardOf } from '../../stores/gameState'
import { badInput, checked, readLetterTable, textSchema } from '../../../../core/game/schema'
import type { LetterTable } from '../../../../core/game/tiles'
import type { GameState } from '../../../../core/game/gameState'
import type { PlacedTile, SquareType } from '../../../../core/game/types'
import { LOOK_KINDS, type LookOptions } from '../../ui/look'
import { optionProps } from '../../ui/optionProps'

/** `createBoard`'s options and `<WordifyBoard>`'s props. `null` means absent. */
export interface BoardOptions extends LookOptions {
  placedTiles?: readonly PlacedTile[] | null
  /** The position as the game server writes it, in place of `placedTiles`. */
  boardString?: string | null
  /** The values of `boardString`'s letters. English by default. */
  tileValues?: LetterTable | null
  /** Rows of squares. The standard board by default. */
  boardLayout?: GameState['boardLayout']
  /** What a screen reader says for the whole picture. By default, how many tiles it has. */
  label?: string | null
}

export const BOARD_PROPS = optionProps<BoardOptions>({
  ...LOOK_KINDS,
  placedTiles: 'value',
  boardString: 'value',
  tileValues: 'value',
  boardLayout: 'value',
  label: 'value',
})

export interface StillPosition {
  layout: SquareType[]
  board: Board
  tileCount: number
}

const positionSchema = v.object({ ...boardEntries, boardString: textSchema })

/** Throws an error that names the field. */
export function readPosition(options: BoardOptions): StillPosition {
  const { boardLayout, placedTiles, boardString } = checked('options', positionSchema, options)
  const tiles =
    placedTiles.length || !boardString
      ? placedTiles
      : fromBoardTextRepresentation(boardString, readLetterTable(options.tileValues, 'options.tileValues'))
  if (!tiles) throw badInput('options.boardString', 'must be 225 fields joined by commas, with letters from tileValues')
  return { layout: (boardLayout ?? BOARD_LAYOUT).flat(), board: boardOf(tiles, 'options'), tileCount: tiles.length }
}
