<script setup lang="ts">
import MoveControls from '../features/controls/MoveControls.vue'
import ReplayControls from '../features/history/ReplayControls.vue'
import PlayRack from '../features/rack/PlayRack.vue'
import StillRack from '../features/rack/StillRack.vue'
import { playerName } from '../locales/sentences'
import { TextButton } from '../ui/buttons'
import { useTexts } from '../ui/useTexts'
import type { Table } from './context'
import StatusLine from './StatusLine.vue'

const props = defineProps<{ table: Table }>()

const { game, replay, input, announcer, curtain, addressed } = props.table
const texts = useTexts()
const { t } = texts

function showRack(): void {
  curtain.open()
  input.hand.focusSquare()
}
</script>

<template>
  <div class="wf-tray">
    <StatusLine :table="table" />
    <p v-if="!game.isSeated" class="wf-py-4 wf-text-muted">{{ game.current.players.length ? t('watching') : '' }}</p>
    <TextButton
      v-else-if="curtain.isDrawn.value"
      data-part="show-rack"
      class="wf-h-[calc(var(--wf-tile)+8px)] wf-w-[calc(var(--wf-tile)*7+16px)] wf-flex-none wf-truncate"
      translate="no"
      is-primary
      @click="showRack"
    >
      {{ t('showRack', { name: playerName(texts, game.current, game.current.mySeat!) }) }}
    </TextButton>
    <StillRack v-else-if="replay.isOn.value" :tiles="replay.shown.value.rack" :label="t('rack')" />
    <PlayRack v-else :input="input" :move-count="game.current.moves.length" />
    <ReplayControls
      v-if="replay.index.value !== null"
      :game="addressed(game.current)"
      :index="replay.index.value"
      @show="replay.show"
      @stop="replay.stop"
      @announce="announcer.announce"
    />
    <MoveControls v-show="!replay.isOn.value"><slot /></MoveControls>
  </div>
</template>
