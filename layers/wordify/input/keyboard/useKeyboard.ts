import { useEventListener } from '@vueuse/core'
import type { Ref } from 'vue'
import { fillsPage } from '../../browser/useViewportFit'
import { BOARD_SIZE, positionOf, squareAt, step, type Square } from '../../../../core/game/board'
import type { KnownTiles } from '../../../../core/languages/tileSets'
import { squareOf } from '../pointer/dropZones'
import type { TilePointer } from '../pointer/useTilePointer'
import type { TileActions, TileActionParts } from '../useTileActions'
import { createLetterReader, isOthersKey, useUsedKeyStopper } from './keys'
import { useTyping } from './useTyping'

/** What the keys that move no tile do. */
export interface KeyCommands {
  submit(): void
  /** For Escape. False if nothing is open, and then the tiles are recalled. */
  closeTop(): boolean
  /** False if the key means nothing to the caller. */
  other(key: string): boolean
}

interface KeyboardParts extends Pick<TileActionParts, 'root' | 'game' | 'isPaused'> {
  tiles(): KnownTiles
  isCovered: Readonly<Ref<boolean>>
  commands: KeyCommands
}

/** Where a navigation key leads from a square. At the edge it stays put. */
function squareAfter(key: string, square: Square): Square | undefined {
  const { x, y } = positionOf(square)
  return {
    ArrowLeft: step(square, 'across', -1) ?? square,
    ArrowRight: step(square, 'across') ?? square,
    ArrowUp: step(square, 'down', -1) ?? square,
    ArrowDown: step(square, 'down') ?? square,
    Home: squareAt({ x: 1, y }),
    End: squareAt({ x: BOARD_SIZE, y }),
    PageUp: squareAt({ x, y: 1 }),
    PageDown: squareAt({ x, y: BOARD_SIZE }),
  }[key]
}

/** The game's keydown listener. A game that fills the page also hears keys while nothing has the focus. */
export function useKeyboard(
  parts: KeyboardParts,
  tileActions: TileActions,
  pointer: TilePointer,
): (event: KeyboardEvent) => void {
  const { root, game, isPaused, isCovered, commands } = parts
  const { draft } = tileActions
  const typingKeys = useTyping(tileActions, parts.tiles)
  const readLetter = createLetterReader(typingKeys.letters)
  const stopIfUsed = useUsedKeyStopper(root)

  /** False if there was nothing to escape from. */
  function escape(): boolean {
    if (pointer.isHoldingTile()) pointer.cancel()
    else if (!commands.closeTop()) return tileActions.recall()
    return true
  }

  /** False if the key means nothing here. */
  function act({ key, target, shiftKey }: KeyboardEvent, letter: string | undefined): boolean {
    const square = squareOf(target)
    const nextSquare = square === undefined ? undefined : squareAfter(key, square)
    const isOnControl = !!(target as Element).closest('button, a')

    if (nextSquare !== undefined) tileActions.stepTo(nextSquare)
    else if (commands.other(key)) return true
    else if (key === 'Enter' && !isOnControl && draft.candidates.length && !tileActions.selected.value) {
      tileActions.focusSquare()
      commands.submit()
    } else if ((key === 'Enter' || key === ' ') && square !== undefined) tileActions.tapSquare(square)
    else if (!tileActions.canPlace.value) return !!letter && refuseOutOfTurn()
    else if (key === 'Backspace' || key === 'Delete') typingKeys.takeBack()
    else if (letter) typingKeys.type(letter, shiftKey)
    else return false
    return true
  }

  function refuseOutOfTurn(): boolean {
    const isWaiting = game.isSeated && !game.current.ended && !isPaused.value
    if (isWaiting && !game.isMyTurn) draft.setProblem({ reason: 'notYourTurn' })
    return isWaiting
  }

  function onKeydown(event: KeyboardEvent): void {
    const letter = readLetter(event)
    if (!event.isComposing && !event.defaultPrevented) {
      const isOurs = !isOthersKey(event)
      const isEscape = event.key === 'Escape'
      const isUsed = isEscape
        ? (isOurs || isCovered.value) && escape()
        : isOurs && !isCovered.value && act(event, letter)
      if (isUsed) event.preventDefault()
    }
    stopIfUsed(event)
  }

  useEventListener(
    'keydown',
    (event) => {
      const isUnclaimed = event.target === document.body && !event.repeat
      if (isUnclaimed && root.value && fillsPage(root.value)) onKeydown(event)
    },
    { capture: true },
  )

  return onKeydown
}
