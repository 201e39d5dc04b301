<script setup lang="ts">
import { computed } from 'vue'
import type { ClientGame, Seat } from '../../../../core/game/game'
import { hasResigned } from '../../../../core/game/turnOrder'
import { levelName, playerName, signed } from '../../locales/sentences'
import { flag } from '../../ui/flag'
import { useTexts } from '../../ui/useTexts'
import PlayerName from './PlayerName.vue'

// With no `now`, the row says nothing of who is online. `gain` is a score just made, which is counted up.
const props = defineProps<{
  game: ClientGame
  seat: Seat
  now?: number
  level?: string | null
  isInvited?: boolean
  gain?: number
}>()

const texts = useTexts()
const { t } = texts

const player = computed(() => props.game.players[props.seat]!)
const names = computed(() => props.game.players.map((_, seat) => playerName(texts, props.game, seat)))
const isToMove = computed(() => !props.game.ended && props.game.toMove === props.seat)
const isMe = computed(() => props.seat === props.game.mySeat)
const isResigned = computed(() => hasResigned(props.game.moves, props.seat))
const isAwaited = computed(() => props.isInvited && !isMe.value && !player.value.connected && !player.value.lastSeen)
const hasPresence = computed(() => props.now !== undefined && !props.level && !isAwaited.value)

function presence(): string {
  const { connected, lastSeen } = player.value
  if (connected) return t('online')
  // `now` ticks once a minute, and may be behind the moment at which a player left.
  return lastSeen ? texts.ago(Math.max(props.now!, Date.now()) - lastSeen) : t('away')
}
</script>

<template>
  <li
    data-part="player"
    class="wf-relative wf-m-1 wf-grid wf-min-h-11 wf-min-w-0 wf-grid-cols-[minmax(0,1fr)_auto] wf-content-center wf-items-center wf-gap-x-2 wf-rounded-lg wf-border-2 wf-px-2 wf-py-1 strip:wf-m-0 strip:wf-flex strip:wf-min-h-0 strip:wf-flex-1 strip:wf-flex-col strip:wf-justify-center strip:wf-bg-surface strip:wf-p-0 strip:wf-pt-[3px] strip:wf-text-[clamp(11px,var(--wf-strip,48px)/5,14px)]"
    :class="isToMove ? 'wf-border-accent wf-bg-surface-raised' : 'wf-border-transparent'"
    :data-to-move="flag(isToMove)"
    :data-me="flag(isMe)"
    :data-resigned="flag(isResigned)"
    :aria-current="isToMove || undefined"
  >
    <span class="wf-flex wf-w-full wf-font-semibold [container-type:inline-size] strip:wf-justify-center">
      <span
        v-if="isAwaited"
        class="wf-text-sm wf-font-normal wf-italic wf-text-muted strip:wf-line-clamp-2 strip:wf-text-center strip:wf-text-2xs strip:wf-leading-none"
        >{{ t('awaited') }}</span
      >
      <PlayerName v-else :name="names[seat]!" :others="names" />
    </span>
    <!-- In a strip these sit on the card's top edge, and leave its width to the name. -->
    <span
      class="wf-flex wf-min-w-0 wf-items-center wf-gap-1 strip:wf-absolute strip:wf-inset-x-1 strip:-wf-top-[9px] strip:wf-h-[13px]"
    >
      <span
        v-if="isResigned"
        class="wf-max-w-full wf-flex-none wf-truncate wf-rounded-full wf-bg-danger wf-px-1.5 wf-text-2xs wf-font-semibold wf-leading-[13px] wf-text-surface"
        >{{ t('resignRow') }}</span
      >
      <span
        v-else-if="isMe || level"
        class="wf-flex-none wf-rounded-full wf-px-1.5 wf-text-2xs wf-font-semibold wf-leading-[13px]"
        :class="isMe ? 'wf-bg-accent wf-text-on-accent' : 'wf-bg-muted wf-text-surface'"
        >{{ level ? levelName(texts, level) : t('you') }}</span
      >
      <!-- A full dot when present, and a ring when away. -->
      <span
        v-if="hasPresence"
        class="wf-size-2 wf-flex-none wf-rounded-full wf-border strip:wf-ml-auto"
        :class="player.connected ? 'wf-bg-current wf-text-accent' : 'wf-bg-surface wf-text-muted'"
        role="img"
        :data-online="flag(player.connected)"
        :aria-label="t(player.connected ? 'online' : 'away')"
      />
      <span class="wf-truncate wf-text-xs wf-text-muted strip:wf-hidden" data-allow-mismatch="text">{{
        [isToMove && t('toMove'), hasPresence && !(isToMove && player.connected) && presence()]
          .filter(Boolean)
          .join(' · ')
      }}</span>
    </span>
    <span
      class="wf-col-start-2 wf-row-span-2 wf-row-start-1 wf-flex wf-items-baseline wf-gap-x-0.5 wf-text-3xl wf-font-bold wf-leading-none wide:wf-flex-col wide:wf-items-end"
      :class="
        game.ended
          ? 'strip:wf-text-[min(var(--wf-lane)/26,var(--wf-strip,48px)*0.36)]'
          : 'strip:wf-text-[min(var(--wf-lane)/17,var(--wf-strip,48px)*0.38)]'
      "
    >
      <span
        :key="player.score"
        data-part="player-score"
        :class="{ 'wf-counting': gain }"
        :style="gain ? { '--wf-from': player.score - gain, '--wf-to': player.score } : undefined"
        >{{ player.score }}</span
      >
      <span
        v-if="game.ended && player.endBonus !== null"
        data-part="end-bonus"
        class="wf-text-[max(9px,0.52em)] wf-text-muted"
        :title="t('endBonus')"
        :data-label="t('endBonus')"
        >{{ signed(player.endBonus) }}</span
      >
    </span>
  </li>
</template>
