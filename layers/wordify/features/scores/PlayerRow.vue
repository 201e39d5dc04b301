<script setup lang="ts">
import { computed } from 'vue'
import type { Game, Seat } from '../../core/game'
import { playerName, signed } from '../../locales/sentences'
import { flag } from '../../ui/flag'
import { useTexts } from '../../ui/useTexts'

// With no `now`, the row says nothing of who is online.
const props = defineProps<{ game: Game; seat: Seat; now?: number }>()

const texts = useTexts()
const { t } = texts

const player = computed(() => props.game.players[props.seat]!)
const isToMove = computed(() => !props.game.ended && props.game.toMove === props.seat)

function presence(): string {
  const { connected, lastSeen } = player.value
  if (props.now === undefined) return ''
  if (connected) return t('online')
  // `now` ticks once a minute, and may be behind the moment at which a player left.
  return lastSeen ? texts.ago(Math.max(props.now, Date.now()) - lastSeen) : t('away')
}
</script>

<template>
  <li
    data-part="player"
    class="wf-m-1 wf-grid wf-min-w-0 wf-grid-cols-[minmax(0,1fr)_auto] wf-items-center wf-gap-x-2 wf-rounded-lg wf-border-2 wf-px-2 wf-py-1 strip:wf-m-0 strip:wf-flex strip:wf-flex-1 strip:wf-flex-col strip:wf-justify-center strip:wf-bg-surface strip:wf-px-[3px] strip:wf-py-0 strip:wf-text-[clamp(11px,1.7cqh,14px)]"
    :class="isToMove ? 'wf-border-accent wf-bg-surface-raised' : 'wf-border-transparent'"
    :data-to-move="flag(isToMove)"
    :aria-current="isToMove || undefined"
  >
    <span class="wf-flex wf-min-w-0 wf-max-w-full wf-items-center wf-gap-1 wf-font-semibold">
      <!-- A full dot when present, and a ring when away. -->
      <span
        v-if="now !== undefined"
        class="wf-size-[9px] wf-flex-none wf-rounded-full wf-border"
        :class="player.connected ? 'wf-bg-current wf-text-accent' : 'wf-text-muted'"
        role="img"
        :data-online="flag(player.connected)"
        :aria-label="t(player.connected ? 'online' : 'away')"
      />
      <bdi class="wf-truncate">{{ playerName(texts, game, seat) }}</bdi>
      <span v-if="seat === game.mySeat" class="wf-text-xs wf-font-normal wf-text-muted strip:wf-hidden"
        >({{ t('you') }})</span
      >
    </span>
    <span class="wf-truncate wf-text-xs wf-text-muted strip:wf-hidden" data-allow-mismatch="text">{{
      [isToMove && t('toMove'), presence()].filter(Boolean).join(' · ')
    }}</span>
    <span
      class="wf-col-start-2 wf-row-span-2 wf-row-start-1 wf-flex wf-items-baseline wf-justify-center wf-gap-x-1 wf-text-3xl wf-font-bold wf-leading-none strip:wf-flex-wrap"
      :class="
        game.ended ? 'strip:wf-text-[clamp(15px,var(--wf-lane)/22,20px)]' : 'strip:wf-text-[clamp(17px,2.9cqh,24px)]'
      "
    >
      <span data-part="player-score">{{ player.score }}</span>
      <span
        v-if="game.ended && player.endBonus !== null"
        data-part="end-bonus"
        class="wf-text-[max(11px,0.52em)] wf-text-muted"
        :title="t('endBonus')"
        >{{ signed(player.endBonus) }}</span
      >
    </span>
  </li>
</template>
