import { useTimeoutFn } from '@vueuse/core'
import { candidateAt } from '../../stores/draftTiles'
import { letterOf } from '../../../../core/game/tiles'
import type { KnownTiles } from '../../../../core/languages/tileSets'
import { halfTypedLetter } from '../../stores/typing'
import { squareOf } from '../pointer/dropZones'
import type { TileActions } from '../useTileActions'
import type { Alphabet } from './keys'

/** Keys that follow each other within this time are one word. */
const WORD_PAUSE = 900

export interface TypingKeys {
  /** The letters that a key can mean. */
  letters(): Alphabet
  type(letter: string, wantsBlank: boolean): void
  takeBack(): void
  /** Ends the word, and tells whether every key of it was used. */
  finishWord(): boolean
}

/** Laying tiles from the keyboard. */
export function useTyping(tileActions: TileActions, tiles: () => KnownTiles): TypingKeys {
  const { draft } = tileActions
  /** The arrow as it was when a key of this word laid no tile. */
  let stuckAt: TileActions['cursor']['value'] = null

  function finishWord(): boolean {
    stuckAt = null
    // C with no H after it is a C, and the rack has none.
    const letter = halfTypedLetter(tileActions.cursor.value)
    if (letter) draft.setProblem({ reason: 'noTile', letter })
    return !draft.isLetterLeftOut
  }
  const pause = useTimeoutFn(finishWord, WORD_PAUSE, { immediate: false })

  return {
    letters: () => ({ ...tiles(), alphabet: [...tiles().alphabet, ...draft.rack.map(({ tile }) => letterOf(tile))] }),
    type(letter, wantsBlank) {
      const cursor = tileActions.typingStart()
      if (!cursor) return draft.setProblem({ reason: 'chooseSquare' })
      const isNewWord = !pause.isPending.value && !draft.candidates.length
      if (isNewWord) draft.setProblem(null)
      pause.start()
      // The rest of that word would only spell another.
      if (cursor === stuckAt) return
      const { problem } = draft
      const next = draft.type(cursor, { letter, wantsBlank }, tiles().alphabet)
      stuckAt = draft.problem && draft.problem !== problem ? next : null
      tileActions.pointAt(next)
    },
    finishWord,
    takeBack() {
      if (tileActions.cursor.value) return tileActions.pointAt(draft.backspace(tileActions.cursor.value))
      const square = squareOf(document.activeElement)
      const taken = square === undefined ? draft.candidates.at(-1) : candidateAt(draft.tiles, square)
      if (!taken) return
      draft.recall(taken.id)
      tileActions.focusSquare(draft.candidates.at(-1)?.square)
    },
  }
}
