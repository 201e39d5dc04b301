import { computed, type Ref } from 'vue'
import type { TileId } from '../core/draft'
import { isUnassignedBlank } from '../core/tiles'
import type { TableBase } from './table'
import type { Hand } from './useHand'

/** The three ways to take a turn. */
export interface Turn {
  canMove: Readonly<Ref<boolean>>
  submit(): void
  exchange(ids: readonly TileId[]): void
  pass(): void
}

export function useTurn({ game, draft, status, session, overlays, replay }: TableBase, hand: Hand): Turn {
  const canMove = computed(() => game.isMyTurn && status.isLive && !game.isMoving && !replay.isOn.value)

  return {
    canMove,
    submit() {
      if (!canMove.value || !draft.candidates.length) return
      // The button is about to be disabled, and would take the focus with it.
      hand.focusSquare()
      const unnamed = draft.candidates.find(({ tile }) => isUnassignedBlank(tile))
      if (unnamed) overlays.dialog.value = { name: 'blank', tileId: unnamed.id }
      else session.controller.submitBoardMove(draft.placements)
    },
    exchange(ids) {
      const tiles = ids.flatMap((id) => draft.tiles.get(id)?.tile ?? [])
      if (!canMove.value || !tiles.length) return
      draft.offered = ids
      session.controller.submitExchangeMove(tiles)
      overlays.closeDialog()
    },
    pass() {
      if (!canMove.value) return
      session.controller.submitPassMove()
      overlays.closeDialog()
    },
  }
}
