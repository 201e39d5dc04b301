import { useEventListener } from '@vueuse/core'
import { piniaSymbol } from 'pinia'
import { computed, inject, shallowRef, watch, type Ref } from 'vue'
import { BOARD_LAYOUT, EMPTY_BOARD, withPlacements, type Board } from '../../../../core/game/board'
import type { Game } from '../../../../core/game/game'
import { isUnassignedBlank, letterOf } from '../../../../core/game/tiles'
import { useInput, type Input } from '../../input/useInput'
import { createStores } from '../../stores'
import type { TileId } from '../../stores/draftTiles'
import { rackToMove, tilesInBag, tilesOffBoard, type StudyPosition } from './position'

/** What the hand can move: the mover's rack, any tile that is off the board, or every tile of the set. */
export type Reach = 'rack' | 'offBoard' | 'all'

interface TableParts {
  root: Readonly<Ref<HTMLElement | null>>
  position: Readonly<Ref<StudyPosition>>
  reach: Readonly<Ref<Reach>>
  /** The board was changed by hand, with every tile in reach. */
  onBoard(board: Board): void
  onSubmit(): void
}

export interface StudyTable {
  input: Input
  /** The blank whose letter is being chosen. */
  blankId: Ref<TileId | undefined>
  /** The tiles to exchange are being chosen. */
  isExchanging: Ref<boolean>
}

export function gameOf(position: StudyPosition): Game {
  const { board, toMove, players, moves, ended = false } = position
  return {
    board,
    toMove,
    moves,
    ended,
    mySeat: null,
    layout: BOARD_LAYOUT.flat(),
    players: players.map(({ name, score }) => ({ name, score, endBonus: null, connected: false, lastSeen: null })),
    rack: rackToMove(position),
    tilesRemaining: tilesInBag(position),
  }
}

const keyOfBoard = (board: Board): string => board.map((tile) => tile && tile.type + letterOf(tile)).join()

/** The table's own hand, on a position. To set one up, the board's tiles are the hand's too, as if just laid. */
export function useStudyTable({ root, position, reach, onBoard, onSubmit }: TableParts): StudyTable {
  function gameInHand(): Game {
    const game = { ...gameOf(position.value), mySeat: position.value.toMove }
    if (reach.value === 'rack') return game
    const board = reach.value === 'all' ? EMPTY_BOARD : game.board
    return {
      ...game,
      board,
      ended: game.ended && reach.value !== 'all',
      rack: tilesOffBoard({ ...position.value, board }),
    }
  }

  const chat = { entries: [], lastMessageNumber: 0, lastDefinitionNumber: 0 }
  const { game, draft } = createStores(
    { game: gameInHand(), chat, potentialScore: null, tileValues: null },
    () => false,
    inject(piniaSymbol, undefined),
  )
  const blankId = shallowRef<TileId>()
  const isExchanging = shallowRef(false)
  const input = useInput({
    root,
    game,
    draft,
    tiles: () => position.value.tileSet,
    isPaused: shallowRef(false),
    isCovered: computed(() => !!blankId.value || isExchanging.value),
    askForLetter: (id) => (blankId.value = id),
    commands: {
      submit: onSubmit,
      other: () => false,
      closeTop() {
        if (blankId.value) blankId.value = undefined
        else if (isExchanging.value) isExchanging.value = false
        // Recalling every tile would clear the board.
        else return reach.value === 'all'
        return true
      },
    },
  })
  useEventListener(root, 'keydown', input.onKeydown)

  const laidBoard = computed(() =>
    withPlacements(
      EMPTY_BOARD,
      draft.placements.filter(({ tile }) => !isUnassignedBlank(tile)),
    ),
  )
  const isInStep = (): boolean => keyOfBoard(laidBoard.value) === keyOfBoard(position.value.board)

  watch([position, reach], ([now], [before, reachBefore]) => {
    if (reach.value === 'all' && reachBefore === 'all' && now.tileSet === before.tileSet && isInStep()) return
    blankId.value = undefined
    input.hand.recall()
    game.replace(gameInHand())
    const onSquares = reach.value === 'all' ? now.board.flatMap((tile, square) => (tile ? { tile, square } : [])) : []
    draft.restore(onSquares, false)
  })
  watch(laidBoard, () => reach.value === 'all' && !isInStep() && onBoard(laidBoard.value), { flush: 'post' })

  return { input, blankId, isExchanging }
}
