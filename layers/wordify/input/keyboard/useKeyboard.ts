import { useEventListener } from '@vueuse/core'
import type { Ref } from 'vue'
import { fillsPage } from '../../browser/useViewportFit'
import { BOARD_SIZE, positionOf, squareAt, step, type Square } from '../../../../core/game/board'
import type { KnownTiles } from '../../../../core/languages/tileSets'
import { squareOf } from '../pointer/dropZones'
import type { TilePointer } from '../pointer/useTilePointer'
import type { TileActions, TileActionParts } from '../useTileActions'
import { createLetterReader, isInTextBox, isOthersKey, useUsedKeyStopper } from './keys'
import { useTyping } from './useTyping'

/** What the keys that move no tile do. */
export interface KeyCommands {
  submit(): void
  /** For Escape. False if nothing is open, and then the tiles are recalled. */
  closeTop(): boolean
  /** False if the key means nothing to the caller. */
  other(key: string): boolean
}

export type IgnoredKeyReason = 'pressedTooSoon' | 'letterLeftOut'

interface KeyboardParts extends Pick<TileActionParts, 'root' | 'game' | 'isPaused'> {
  tiles(): KnownTiles
  isCovered: Readonly<Ref<boolean>>
  commands: KeyCommands
  tileActions: TileActions
  pointer: TilePointer
  ignoredKey: Ref<IgnoredKeyReason | null>
  isKeyRepeated(): boolean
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
export function useKeyboard(parts: KeyboardParts): (event: KeyboardEvent) => void {
  const { root, game, isPaused, isCovered, commands, tileActions, pointer, ignoredKey, isKeyRepeated } = parts
  const { draft } = tileActions
  const typingKeys = useTyping(tileActions, parts.tiles)
  const readLetter = createLetterReader(typingKeys.letters)
  const stopIfUsed = useUsedKeyStopper(root)

  /** False if there was nothing to escape from. */
  function escape(): boolean {
    if (pointer.isHoldingTile()) pointer.cancel()
    // One Escape too many must not clear the board.
    else if (!commands.closeTop() && !isKeyRepeated()) return tileActions.recall()
    return true
  }

  function submit(): void {
    if (isKeyRepeated()) ignoredKey.value = 'pressedTooSoon'
    else if (!typingKeys.finishWord()) ignoredKey.value = 'letterLeftOut'
    else commands.submit()
  }

  /** False if the key means nothing here. */
  function act({ key, target, shiftKey }: KeyboardEvent, letter: string | undefined): boolean {
    const square = squareOf(target)
    const nextSquare = square === undefined ? undefined : squareAfter(key, square)
    // Anywhere but on the board, Enter belongs to whatever has the focus.
    const isPress = square !== undefined && (key === 'Enter' || key === ' ')

    if (nextSquare !== undefined) tileActions.stepTo(nextSquare)
    else if (commands.other(key)) return true
    else if (isPress && key === 'Enter' && draft.candidates.length && !tileActions.selected.value) submit()
    else if (isPress) tileActions.tapSquare(square)
    else if (!tileActions.canPlace.value) return !!letter && refuseOutOfTurn()
    else if (key === 'Backspace' || key === 'Delete') typingKeys.takeBack()
    else if (letter) typingKeys.type(letter, shiftKey)
    else return false
    return true
  }

  function refuseOutOfTurn(): boolean {
    const isWaiting = game.isPlaying && !isPaused.value
    if (isWaiting && !game.isMyTurn) draft.setProblem({ reason: 'notYourTurn' })
    return isWaiting
  }

  /** False for any key but Ctrl+Z or Cmd+Z, and if there is nothing to undo. */
  function undoRecall(event: KeyboardEvent): boolean {
    const isUndo = (event.ctrlKey || event.metaKey) && event.key === 'z' && !isInTextBox(event)
    if (!isUndo || isCovered.value || !tileActions.canUndoRecall.value) return false
    tileActions.undoRecall()
    return true
  }

  function onKeydown(event: KeyboardEvent): void {
    const letter = readLetter(event)
    if (!event.isComposing && !event.defaultPrevented) {
      const isOurs = !isOthersKey(event)
      const isEscape = event.key === 'Escape'
      if (ignoredKey.value) ignoredKey.value = null
      const isUsed = isEscape
        ? (isOurs || isCovered.value) && escape()
        : isOurs && !isCovered.value && act(event, letter)
      if (isUsed || undoRecall(event)) event.preventDefault()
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
