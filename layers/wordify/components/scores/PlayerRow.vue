<script setup lang="ts">
import { computed } from 'vue'
import { useTable } from '../../composables/table'
import type { Player, Seat } from '../../core/game'
import { playerName, signed } from '../../locales/sentences'
import { flag } from '../common/flag'

const props = defineProps<{ player: Player; seat: Seat; now: number }>()

const { replay, texts } = useTable()
const { shown } = replay
const { t } = texts
const isToMove = computed(() => !shown.value.ended && shown.value.toMove === props.seat)

const presence = computed(() => {
  const { connected, lastSeen } = props.player
  if (connected) return t('online')
  // `now` ticks once a minute, and may be behind the moment at which a player left.
  return lastSeen ? texts.ago(Math.max(props.now, Date.now()) - lastSeen) : t('away')
})
</script>

<template>
  <li data-part="player" class="wf-player" :data-to-move="flag(isToMove)" :aria-current="isToMove || undefined">
    <span class="wf-player-name">
      <span
        class="wf-presence"
        role="img"
        :data-online="flag(player.connected)"
        :aria-label="t(player.connected ? 'online' : 'away')"
      />
      <bdi class="wf-truncate">{{ playerName(texts, shown, seat) }}</bdi>
      <span v-if="seat === shown.mySeat" class="wf-you">({{ t('you') }})</span>
    </span>
    <span class="wf-player-note" data-allow-mismatch="text"
      >{{ isToMove ? `${t('toMove')} · ` : '' }}{{ presence }}</span
    >
    <span class="wf-player-points">
      <span data-part="player-score">{{ player.score }}</span>
      <span v-if="shown.ended && player.endBonus !== null" data-part="end-bonus" :title="t('endBonus')">{{
        signed(player.endBonus)
      }}</span>
    </span>
  </li>
</template>
