import { defineStore, type Pinia } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import {
  candidatesOf,
  draftOf,
  drop,
  matchRack,
  placementsOf,
  rackOf,
  recall,
  type Draft,
  type DraftTile,
  type DropTarget,
  type TileId,
} from '../core/draft'
import { keyOf } from '../core/tiles'
import type { GameStore } from './game'

/** What the player is arranging. It always holds exactly the tiles of the game's rack. */
export function createDraftStore(pinia: Pinia, game: GameStore, planAhead: () => boolean) {
  return defineStore('draft', () => {
    let lastId = 0
    const newId = (): TileId => ++lastId
    const tiles = shallowRef<Draft>(matchRack(new Map(), game.current.rack, newId))
    /** The tiles last offered in an exchange, to tell them from their twins when the new rack comes. */
    const offered = shallowRef<readonly TileId[]>([])
    const potentialScore = shallowRef<number | null>(null)

    const mayHaveCandidates = computed(() => game.isMyTurn || (planAhead() && game.isSeated && !game.current.ended))
    const canPlace = computed(() => mayHaveCandidates.value && !game.isMoving)

    /** Follows a change in the game. After the player's own move, nothing stays on the board. */
    function settle(afterOwnMove = false): void {
      const isCovered = ({ square }: DraftTile): boolean => square !== null && !!game.board[square]
      const wasPlayed = (entry: DraftTile): boolean =>
        afterOwnMove && isCovered(entry) && keyOf(game.board[entry.square!]!) === keyOf(entry.tile)
      const unplayed = [...tiles.value.values()].filter((entry) => !wasPlayed(entry))
      tiles.value = recall(
        matchRack(draftOf(unplayed), game.current.rack, newId, offered.value),
        (entry) => entry.square !== null && (afterOwnMove || isCovered(entry) || !mayHaveCandidates.value),
      )
    }

    watch(planAhead, () => settle())

    function restore(stored: readonly Pick<DraftTile, 'tile' | 'square'>[], afterOwnMove: boolean): void {
      tiles.value = draftOf(stored.map((entry) => ({ ...entry, id: newId() })))
      settle(afterOwnMove)
    }

    /** The rack can be arranged at any time. The board changes only when the player may lay tiles. */
    function dropTile(id: TileId, target: DropTarget): void {
      const staysOnRack = tiles.value.get(id)?.square === null && !(target && 'square' in target)
      if (canPlace.value || staysOnRack) tiles.value = drop(tiles.value, game.board, id, target)
    }

    return {
      tiles,
      offered,
      potentialScore,
      canPlace,
      rack: computed(() => rackOf(tiles.value)),
      candidates: computed(() => candidatesOf(tiles.value)),
      placements: computed(() => placementsOf(tiles.value)),
      settle,
      restore,
      dropTile,
    }
  })(pinia)
}

export type DraftStore = ReturnType<typeof createDraftStore>
