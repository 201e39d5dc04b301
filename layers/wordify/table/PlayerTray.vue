<script setup lang="ts">
import MoveControls from '../features/controls/MoveControls.vue'
import ReplayControls from '../features/history/ReplayControls.vue'
import type { Replay } from '../features/history/useReplay'
import PlayRack from '../features/rack/PlayRack.vue'
import StillRack from '../features/rack/StillRack.vue'
import type { Input } from '../input/useInput'
import { playerName } from '../locales/sentences'
import type { GameStore } from '../stores/game'
import { TextButton } from '../ui/buttons'
import { useTexts } from '../ui/useTexts'
import type { SharedDevice } from './useSharedDevice'

const props = defineProps<{ game: GameStore; replay: Replay; input: Input; device: SharedDevice }>()
defineEmits<{ announce: [text: string] }>()

const texts = useTexts()
const { t } = texts

function showRack(): void {
  props.device.showRack()
  props.input.tileActions.focusSquare()
}
</script>

<template>
  <div class="wf-tray">
    <slot name="status" />
    <template v-if="game.current.ended">
      <StillRack v-if="replay.shown.value.rack.length" :tiles="replay.shown.value.rack" :label="t('rack')" />
      <div v-else-if="replay.isOn.value" />
    </template>
    <p v-else-if="!game.isPlaying" class="wf-py-4 wf-text-muted">
      {{ game.current.players.length ? t('watching') : '' }}
    </p>
    <TextButton
      v-else-if="device.isRackHidden.value"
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
      :game="device.withoutSeatIfShared(game.current)"
      :index="replay.index.value"
      @show="replay.show"
      @stop="replay.stop"
      @announce="$emit('announce', $event)"
    />
    <MoveControls v-if="game.isPlaying" v-show="!replay.isOn.value" :is-rack-hidden="device.isRackHidden.value"
      ><slot
    /></MoveControls>
  </div>
</template>
