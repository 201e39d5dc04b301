import { BOARD_SIZE, positionOf, squareAt, step, type Square } from '../core/board'
import { squareOf } from './dropZones'
import { createLetterReader, isOthersKey } from './keys'
import type { Table } from './table'
import { useTyping } from './useTyping'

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

function moveAfter(key: string, index: number): number | undefined {
  const [before, after] = [index - 1, index + 1]
  return { ArrowLeft: before, ArrowUp: before, ArrowRight: after, ArrowDown: after, Home: 0, End: Infinity }[key]
}

/** The game's keydown listener. It hears only keys pressed while the focus is inside the game. */
export function useKeyboard(table: Table): (event: KeyboardEvent) => void {
  const { draft, hand, turn, pointer, overlays, replay, result } = table
  const typist = useTyping(table)
  const readLetter = createLetterReader(typist.letters)

  function escape(): void {
    if (pointer.isHoldingTile()) pointer.cancel()
    else if (overlays.dialog.value) overlays.closeDialog()
    else if (overlays.panel.value) overlays.panel.value = null
    else if (replay.isOn.value) replay.stop()
    else if (result.isShown.value) result.dismiss()
    else hand.recall()
  }

  /** False if the key means nothing here. */
  function act(event: KeyboardEvent, letter: string | undefined): boolean {
    const { key } = event
    const square = squareOf(event.target)
    const nextSquare = square === undefined ? undefined : squareAfter(key, square)
    const nextMove = replay.index.value === null ? undefined : moveAfter(key, replay.index.value)
    const isOnControl = !!(event.target as Element).closest('button, a')
    const cursor = hand.typingStart()

    if (key === '?') overlays.dialog.value = { name: 'keys' }
    else if (nextSquare !== undefined) hand.stepTo(nextSquare)
    else if (nextMove !== undefined) replay.show(nextMove)
    else if (key === 'Enter' && !isOnControl && draft.candidates.length && !hand.selected.value) turn.submit()
    else if ((key === 'Enter' || key === ' ') && square !== undefined) hand.tapSquare(square)
    else if (!hand.canPlace.value) return false
    else if (key === 'Backspace' || key === 'Delete') typist.takeBack()
    else if (letter && cursor) typist.type(cursor, letter, event.shiftKey)
    else return false
    return true
  }

  return (event) => {
    const letter = readLetter(event)
    if (event.isComposing || event.defaultPrevented) return
    if (event.key === 'Escape' && (overlays.isCovered.value || !isOthersKey(event))) escape()
    else if (!isOthersKey(event) && !overlays.isCovered.value && act(event, letter)) event.preventDefault()
  }
}
