<script setup lang="ts">
import { computed } from 'vue'
import type { Overlays } from '../browser/useOverlays'
import MoveList from '../features/history/MoveList.vue'
import type { Replay } from '../features/history/useReplay'
import PrivateNotes from '../features/notes/PrivateNotes.vue'
import { useNotes } from '../features/notes/useNotes'
import GameRecordButtons from '../features/record/GameRecordButtons.vue'
import type { FullRecord } from '../features/review/useReview'
import type { GameStore } from '../stores/game'
import SidePanel from '../ui/SidePanel.vue'
import { useTexts } from '../ui/useTexts'
import type { TableSettings } from './options'
import type { SharedDevice } from './useSharedDevice'

const props = defineProps<{
  game: GameStore
  gameId: string | null
  replay: Replay
  overlays: Overlays
  device: SharedDevice
  settings: Pick<TableSettings, 'tiles'>
  fullRecord?: FullRecord | null
  onDefine?: (word: string) => void
}>()

const { game, overlays, replay, device } = props
const { t } = useTexts()

function show(index: number): void {
  replay.show(index)
  overlays.showPanel(null)
}

const notes = useNotes({
  gameId: () => (game.isOther ? null : props.gameId),
  seat: () => (device.isShared.value ? game.current.mySeat : null),
  dealtAt: () => game.current.dealtAt,
  round: () => device.round.value,
})
/** When a shared game ends, everyone is looking. */
const areNotesHidden = computed(() => device.isRackHidden.value || (device.isShared.value && game.current.ended))
</script>

<template>
  <SidePanel
    :title="t('history')"
    :is-open="overlays.panel.value === 'history'"
    :is-out-of-sight="!overlays.isInView('history')"
    @close="overlays.showPanel(null)"
  >
    <template #tools>
      <!-- The record holds the rack. -->
      <GameRecordButtons
        v-if="game.current.moves.length && !device.isRackHidden.value"
        :game="game.current"
        :shown="replay.shown.value"
        :tiles="settings.tiles"
        :full-record="fullRecord"
      />
    </template>
    <MoveList
      :game="device.withoutSeatIfShared(game.current)"
      :current="replay.index.value"
      :on-show="replay.isPossible.value ? show : undefined"
      :on-define="onDefine"
    />
    <slot />
    <PrivateNotes v-if="!areNotesHidden" v-model="notes" />
  </SidePanel>
</template>
