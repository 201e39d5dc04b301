import type { Ref } from 'vue'
import { BOARD_SIZE, positionOf, squareAt, step, type Square } from '../../core/board'
import type { KnownTiles } from '../../core/tileSets'
import { squareOf } from '../pointer/dropZones'
import type { TilePointer } from '../pointer/useTilePointer'
import type { Hand } from '../useHand'
import { createLetterReader, isOthersKey } from './keys'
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

/** What the keys that move no tile do. */
export interface KeyCommands {
  submit(): void
  /** For Escape. False if nothing is open, and then the tiles are recalled. */
  closeTop(): boolean
  /** False if the key means nothing to the caller. */
  other(key: string): boolean
}

interface KeyboardParts {
  tiles(): KnownTiles
  isCovered: Readonly<Ref<boolean>>
  commands: KeyCommands
}

/** The game's keydown listener. It hears only keys pressed while the focus is inside the game. */
export function useKeyboard(
  { tiles, isCovered, commands }: KeyboardParts,
  hand: Hand,
  pointer: TilePointer,
): (event: KeyboardEvent) => void {
  const typist = useTyping(hand, tiles)
  const readLetter = createLetterReader(typist.letters)

  function escape(): void {
    if (pointer.isHoldingTile()) pointer.cancel()
    else if (!commands.closeTop()) hand.recall()
  }

  /** False if the key means nothing here. */
  function act(event: KeyboardEvent, letter: string | undefined): boolean {
    const { key } = event
    const square = squareOf(event.target)
    const nextSquare = square === undefined ? undefined : squareAfter(key, square)
    const isOnControl = !!(event.target as Element).closest('button, a')
    const cursor = hand.typingStart()

    if (nextSquare !== undefined) hand.stepTo(nextSquare)
    else if (commands.other(key)) return true
    else if (key === 'Enter' && !isOnControl && hand.draft.candidates.length && !hand.selected.value) {
      hand.focusSquare()
      commands.submit()
    } else if ((key === 'Enter' || key === ' ') && square !== undefined) hand.tapSquare(square)
    else if (!hand.canPlace.value) return false
    else if (key === 'Backspace' || key === 'Delete') typist.takeBack()
    else if (letter && cursor) typist.type(cursor, letter, event.shiftKey)
    else return false
    return true
  }

  return (event) => {
    const letter = readLetter(event)
    if (event.isComposing || event.defaultPrevented) return
    if (event.key === 'Escape' && (isCovered.value || !isOthersKey(event))) escape()
    else if (!isOthersKey(event) && !isCovered.value && act(event, letter)) event.preventDefault()
  }
}
