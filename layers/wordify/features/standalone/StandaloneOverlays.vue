<script setup lang="ts">
import type { TurnMove } from '../../../../core/game/move'
import { unassigned } from '../../../../core/game/tiles'
import type { TileId } from '../../stores/draftTiles'
import ExchangePicker from '../controls/ExchangePicker.vue'
import BlankPicker from '../rack/BlankPicker.vue'
import DraggedTile from '../rack/DraggedTile.vue'
import type { StandaloneInput } from './useStandaloneInput'

// The open picker and the dragged tile, which lie over a puzzle or the study board.
const props = defineProps<{ standalone: StandaloneInput; onExchange: (move: TurnMove) => void }>()

const { game, input, picker, tiles } = props.standalone
const { draft } = input.tileActions
const close = (): void => void (picker.value = null)

function exchange(ids: readonly TileId[]): void {
  close()
  props.onExchange({ type: 'exchange', exchanged: ids.map((id) => unassigned(draft.tiles.get(id)!.tile)) })
}
</script>

<template>
  <BlankPicker
    v-if="picker?.name === 'blank'"
    :tile-id="picker.tileId"
    :tile-actions="input.tileActions"
    :tiles="tiles()"
    @close="close"
  />
  <ExchangePicker
    v-else-if="picker"
    :draft="draft"
    :tiles="tiles()"
    :game="game.current"
    @exchange="exchange"
    @close="close"
  />
  <DraggedTile :drag="input.drag" />
</template>
