import { candidateAt, recall } from '../core/draft'
import { letterOf } from '../core/tiles'
import { backspace, typeLetter, type Cursor, type Typing } from '../core/typing'
import type { Table } from './table'

export interface Typist {
  /** The letters that a key can mean. */
  letters(): string[]
  type(cursor: Cursor, letter: string, wantsBlank: boolean): void
  takeBack(): void
}

/** Laying tiles from the keyboard. */
export function useTyping({ game, draft, status, settings, hand }: Table): Typist {
  function apply({ draft: tiles, cursor }: Typing): void {
    draft.tiles = tiles
    hand.cursor.value = cursor
    status.problem = null
    hand.focusSquare(cursor.square)
  }

  return {
    letters: () => [...settings.value.alphabet, ...draft.rack.map(({ tile }) => letterOf(tile))],
    type(cursor, letter, wantsBlank) {
      const context = { board: game.board, alphabet: settings.value.alphabet }
      const typed = typeLetter({ draft: draft.tiles, cursor }, context, { letter, wantsBlank })
      if (typeof typed !== 'string') return apply(typed)
      hand.cursor.value = { ...cursor, previous: undefined }
      status.problem = { reason: typed, letter }
    },
    takeBack() {
      const cursor = hand.cursor.value
      if (cursor) return apply(backspace({ draft: draft.tiles, cursor }))
      const taken = candidateAt(draft.tiles, hand.activeSquare.value) ?? draft.candidates.at(-1)
      draft.tiles = recall(draft.tiles, (entry) => entry === taken)
      status.problem = null
    },
  }
}
