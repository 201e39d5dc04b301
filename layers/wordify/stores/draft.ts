import { defineStore, type Pinia } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import {
  assignBlank,
  candidatesOf,
  draftOf,
  drop,
  matchRack,
  placementsOf,
  rackOf,
  recall,
  shuffle,
  sortRack,
  type Draft,
  type DraftTile,
  type DropTarget,
  type TileId,
} from './draftTiles'
import type { Problem } from '../../../core/game/problems'
import { keyOf } from '../../../core/game/tiles'
import { backspace, halfTypedLetter, typeLetter, type Cursor, type Keystroke } from './typing'
import type { GameStore } from './game'
import { readOnly } from './readOnly'

/** What the player is arranging. It always holds exactly the tiles of the game's rack. */
export function createDraftStore(pinia: Pinia, game: GameStore, planAhead: () => boolean) {
  return defineStore('draft', () => {
    let lastId = 0
    const newId = (): TileId => ++lastId

    const tiles = shallowRef<Draft>(matchRack(new Map(), game.current.rack, newId))
    const potentialScore = shallowRef<number | null>(null)
    /** Why the move, or the last key, was refused. */
    const problem = shallowRef<Problem | null>(null)
    /** The tiles last offered in an exchange, to tell them from their twins when the new rack comes. */
    let offered: readonly TileId[] = []

    const mayHaveCandidates = computed(() => game.isMyTurn || (planAhead() && game.isSeated && !game.current.ended))
    const canPlace = computed(() => mayHaveCandidates.value && !game.isMoving)

    /** A refusal is about the tiles on the board, so it goes when the player changes them. */
    function edit(next: Draft): void {
      if (JSON.stringify(placementsOf(next)) !== JSON.stringify(placementsOf(tiles.value))) problem.value = null
      tiles.value = next
    }

    /** Follows a change in the game. After the player's own move, nothing stays on the board. */
    function settle(afterOwnMove = false): void {
      const isCovered = ({ square }: DraftTile): boolean => square !== null && !!game.board[square]
      const wasPlayed = (entry: DraftTile): boolean =>
        afterOwnMove && isCovered(entry) && keyOf(game.board[entry.square!]!) === keyOf(entry.tile)
      const unplayed = [...tiles.value.values()].filter((entry) => !wasPlayed(entry))
      tiles.value = recall(
        matchRack(draftOf(unplayed), game.current.rack, newId, offered),
        (entry) => entry.square !== null && (afterOwnMove || isCovered(entry) || !mayHaveCandidates.value),
      )
    }
    watch(planAhead, () => settle())

    return {
      ...readOnly({ tiles, potentialScore, problem }),
      canPlace,
      rack: computed(() => rackOf(tiles.value)),
      candidates: computed(() => candidatesOf(tiles.value)),
      placements: computed(() => placementsOf(tiles.value)),

      settle,
      restore(stored: readonly Pick<DraftTile, 'tile' | 'square'>[], afterOwnMove: boolean): void {
        tiles.value = draftOf(stored.map((entry) => ({ ...entry, id: newId() })))
        settle(afterOwnMove)
      },
      /** The rack can be arranged at any time. The board changes only when the player may lay tiles. */
      dropTile(id: TileId, target: DropTarget): void {
        const staysOnRack = tiles.value.get(id)?.square === null && !(target && 'square' in target)
        if (canPlace.value || staysOnRack) edit(drop(tiles.value, game.board, id, target))
      },
      assignBlank(id: TileId, letter: string): void {
        if (!game.isMoving) edit(assignBlank(tiles.value, id, letter))
      },
      /** One tile, or with no `id` all of them. */
      recall(id?: TileId): void {
        if (game.isMoving) return
        tiles.value = recall(tiles.value, (entry) => entry.id === (id ?? entry.id))
        problem.value = null
      },
      shuffle: (random = Math.random): void => void (tiles.value = shuffle(tiles.value, random)),
      sort: (alphabet: readonly string[]): void => void (tiles.value = sortRack(tiles.value, alphabet)),
      /** Returns where the cursor goes. */
      type(cursor: Cursor, keystroke: Keystroke, alphabet: readonly string[]): Cursor {
        if (!canPlace.value) return cursor
        const typed = typeLetter({ draft: tiles.value, cursor }, { board: game.board, alphabet }, keystroke)
        if (typeof typed === 'string') {
          problem.value = { reason: typed, letter: halfTypedLetter(cursor) ?? keystroke.letter }
          return { ...cursor, previous: undefined }
        }
        tiles.value = typed.draft
        problem.value = null
        return typed.cursor
      },
      /** Returns where the cursor goes. */
      backspace(cursor: Cursor): Cursor {
        if (!canPlace.value) return cursor
        const typed = backspace({ draft: tiles.value, cursor }, game.board)
        tiles.value = typed.draft
        problem.value = null
        return typed.cursor
      },
      offer: (ids: readonly TileId[]): void => void (offered = ids),
      setPotentialScore: (score: number | null): void => void (potentialScore.value = score),
      setProblem: (next: Problem | null): void => void (problem.value = next),
    }
  })(pinia)
}

export type DraftStore = Readonly<ReturnType<typeof createDraftStore>>
