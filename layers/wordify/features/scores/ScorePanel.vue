<script setup lang="ts">
import { useTimestamp } from '@vueuse/core'
import type { Game } from '../../core/game'
import SidePanel from '../../ui/SidePanel.vue'
import { useTexts } from '../../ui/useTexts'
import BagCount from './BagCount.vue'
import PlayerRow from './PlayerRow.vue'

defineProps<{ game: Game; isOpen?: boolean; hasUnseen?: boolean; hidesPresence?: boolean; hidesBag?: boolean }>()
defineEmits<{ unseen: [] }>()

const { t } = useTexts()
const now = useTimestamp({ interval: 60_000 })
</script>

<template>
  <SidePanel :title="t('scores')" :is-open="isOpen" hides-docked-head>
    <div
      class="wf-flex wf-flex-col strip:wf-h-full strip:wf-flex-row strip:wf-px-1 strip:wf-pb-[clamp(4px,6cqh_-_36px,16px)]"
    >
      <ol class="strip:wf-flex strip:wf-min-w-0 strip:wf-flex-1 strip:wf-gap-[3px]">
        <PlayerRow
          v-for="(_, seat) in game.players"
          :key="seat"
          :game="game"
          :seat="seat"
          :now="hidesPresence ? undefined : now"
        />
      </ol>
      <BagCount v-if="!hidesBag" :count="game.tilesRemaining" :is-button="hasUnseen" @open="$emit('unseen')" />
    </div>
  </SidePanel>
</template>
