import { defineStore, type Pinia } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import {
  assignBlank,
  candidatesOf,
  draftOf,
  drop,
  inOrderOf,
  layAgain,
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
import type { Tile } from '../../../core/game/types'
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
    /** Gives the order in which the rack is kept after each draw, if it is. */
    let sortedBy: (() => readonly string[]) | null = null
    /** The draft before the last recall of every tile, for as long as that can be undone. */
    const beforeRecall = shallowRef<Draft | null>(null)

    const mayHaveCandidates = computed(() => game.isMyTurn || (planAhead() && game.isPlaying))
    /** After a play that went out, a draft waits as it lies, since that play may come off. */
    const canPlace = computed(() => mayHaveCandidates.value && !game.isMoving && !game.current.lastPlayWentOut)

    /** A key laid no tile, so the word on the board is not the one that was typed. More letters do not mend that. */
    const isLetterLeftOut = computed(() => problem.value?.reason === 'noTile' || problem.value?.reason === 'noRoom')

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
      const lastIdBefore = lastId
      const settled = recall(
        matchRack(draftOf(unplayed), game.current.rack, newId, offered),
        (entry) => entry.square !== null && (afterOwnMove || isCovered(entry) || !mayHaveCandidates.value),
      )
      const hasDrawn = lastId > lastIdBefore
      const sorted = hasDrawn && sortedBy ? sortRack(settled, sortedBy()) : settled
      const oldRack = (hasDrawn || afterOwnMove) && rackBeforePhony()
      tiles.value = oldRack ? inOrderOf(settled, oldRack) : sorted
    }

    /** If the player's last play was challenged off, the rack that they made it from, in their order. */
    function rackBeforePhony(): readonly Tile[] | undefined {
      const { moves, mySeat } = game.current
      const at = moves.findLastIndex(({ seat }) => seat === mySeat)
      return moves[at]?.type === 'challengedOff' ? moves[at - 1]!.own?.rack : undefined
    }
    watch(
      [() => candidatesOf(tiles.value).length > 0, () => game.current.moves.length, () => game.current.mySeat],
      ([hasCandidates, ...turn], [, ...turnBefore]) => {
        if (hasCandidates || turn.join() !== turnBefore.join()) beforeRecall.value = null
      },
      { flush: 'sync' },
    )
    watch(planAhead, () => settle())

    return {
      ...readOnly({ tiles, potentialScore, problem }),
      canPlace,
      isLetterLeftOut,
      rack: computed(() => rackOf(tiles.value)),
      candidates: computed(() => candidatesOf(tiles.value)),
      placements: computed(() => placementsOf(tiles.value)),

      settle,
      restore(stored: readonly Pick<DraftTile, 'tile' | 'square'>[], afterOwnMove: boolean): void {
        tiles.value = draftOf(stored.map((entry) => ({ ...entry, id: newId() })))
        beforeRecall.value = null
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
        const before = tiles.value
        tiles.value = recall(before, (entry) => entry.id === (id ?? entry.id))
        if (id === undefined && candidatesOf(before).length) beforeRecall.value = before
        problem.value = null
      },
      canUndoRecall: computed(() => canPlace.value && !!beforeRecall.value),
      undoRecall(): void {
        if (canPlace.value && beforeRecall.value) edit(layAgain(tiles.value, game.board, beforeRecall.value))
      },
      keepSortedBy(alphabet: typeof sortedBy): void {
        sortedBy = alphabet
        if (alphabet) tiles.value = sortRack(tiles.value, alphabet())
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
        if (!isLetterLeftOut.value) problem.value = null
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
