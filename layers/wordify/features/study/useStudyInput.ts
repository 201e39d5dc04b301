import { computed, watch, type Ref } from 'vue'
import { EMPTY_BOARD, withPlacements, type Board } from '../../../../core/game/board'
import type { ClientGame } from '../../../../core/game/game'
import { isUnassignedBlank, letterOf } from '../../../../core/game/tiles'
import { scorelessMoves } from '../standalone/scorelessMoves'
import { useStandaloneInput, type StandaloneInput } from '../standalone/useStandaloneInput'
import { rackToMove, scorelessTurnsIn, tilesInBag, tilesOffBoard, type StudyPosition } from './position'

/** The tiles that can be moved: the mover's rack, any tile that is off the board, or every tile of the set. */
export type MovableTiles = 'rack' | 'offBoard' | 'all'

interface StudyInputParts {
  root: Readonly<Ref<HTMLElement | null>>
  position: Readonly<Ref<StudyPosition>>
  movable: Readonly<Ref<MovableTiles>>
  /** The board was changed by hand, while every tile could be moved. */
  onBoard(board: Board): void
  onSubmit(): void
}

export function gameOf(position: StudyPosition): ClientGame {
  const { board, rules, toMove, players, moves, ended = false } = position
  return {
    board,
    toMove,
    moves,
    ended,
    mySeat: null,
    rules,
    players: players.map(({ name, score }) => ({ name, score, endBonus: null, connected: false, lastSeen: null })),
    rack: rackToMove(position),
    tilesRemaining: tilesInBag(position),
  }
}

const keyOfBoard = (board: Board): string => board.map((tile) => tile && tile.type + letterOf(tile)).join()

/** Lays tiles on the study board. While a position is set up, the board's own tiles are in the draft, as if just laid. */
export function useStudyInput({ root, position, movable, onBoard, onSubmit }: StudyInputParts): StandaloneInput {
  function editedGame(): ClientGame {
    const game = {
      ...gameOf(position.value),
      mySeat: position.value.toMove,
      moves: scorelessMoves(scorelessTurnsIn(position.value)),
    }
    if (movable.value === 'rack') return game
    const board = movable.value === 'all' ? EMPTY_BOARD : game.board
    return {
      ...game,
      board,
      ended: game.ended && movable.value !== 'all',
      rack: tilesOffBoard({ ...position.value, board }),
    }
  }

  const standalone = useStandaloneInput({
    root,
    game: editedGame(),
    tiles: () => position.value.tileSet,
    onSubmit,
    // Recalling every tile would clear the board.
    onEscape: () => movable.value === 'all',
  })
  const { game, input, picker } = standalone
  const { draft } = input.tileActions

  const laidBoard = computed(() =>
    withPlacements(
      EMPTY_BOARD,
      draft.placements.filter(({ tile }) => !isUnassignedBlank(tile)),
    ),
  )
  const isBoardInSync = (): boolean => keyOfBoard(laidBoard.value) === keyOfBoard(position.value.board)

  watch([position, movable], ([now], [before, movableBefore]) => {
    if (movable.value === 'all' && movableBefore === 'all' && now.tileSet === before.tileSet && isBoardInSync()) return
    picker.value = null
    input.tileActions.recall()
    game.replace(editedGame())
    const onSquares = movable.value === 'all' ? now.board.flatMap((tile, square) => (tile ? { tile, square } : [])) : []
    draft.restore(onSquares, false)
  })
  watch(laidBoard, () => movable.value === 'all' && !isBoardInSync() && onBoard(laidBoard.value), { flush: 'post' })

  return standalone
}
