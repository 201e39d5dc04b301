<script setup lang="ts">
import { computed } from 'vue'
import type { ClientGame, Seat } from '../../../../core/game/game'
import { resignationOf } from '../../../../core/game/turnOrder'
import { levelName, signed } from '../../locales/sentences'
import { flag } from '../../ui/flag'
import { useTexts } from '../../ui/useTexts'
import ClockFace from '../clock/ClockFace.vue'
import PlayerAvatar from './PlayerAvatar.vue'
import PlayerName from './PlayerName.vue'
import { useSeatLabels } from './seatLabels'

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
const { labelOf, needsYouTag } = useSeatLabels(texts)
const { t } = texts

const player = computed(() => props.game.players[props.seat]!)
const names = computed(() => props.game.players.map((_, seat) => labelOf(props.game, seat)))
const isToMove = computed(() => !props.game.ended && props.game.toMove === props.seat)
const isMe = computed(() => props.seat === props.game.mySeat)
const resignation = computed(() => resignationOf(props.game.moves, props.seat))
const isAwaited = computed(() => props.isInvited && !isMe.value && !player.value.connected && !player.value.lastSeen)
const hasPresence = computed(() => props.now !== undefined && !props.level && !isAwaited.value)

function presence(): string {
  const { connected, lastSeen } = player.value
  if (connected) return t('online')
  // `now` ticks once a minute, and may be behind the moment at which a player left.
  return lastSeen ? texts.ago(Math.max(props.now!, Date.now()) - lastSeen) : t('away')
}

const status = (): string =>
  [isToMove.value && t('toMove'), hasPresence.value && !(isToMove.value && player.value.connected) && presence()]
    .filter(Boolean)
    .join(' · ')
</script>

<template>
  <li
    data-part="player"
    class="wf-player"
    :data-to-move="flag(isToMove)"
    :data-me="flag(isMe)"
    :data-resigned="flag(resignation)"
    :aria-current="isToMove || undefined"
  >
    <PlayerAvatar :src="player.avatar" />
    <component :is="player.href ? 'a' : 'span'" class="wf-player-title" :href="player.href ?? undefined">
      <span v-if="isAwaited" class="wf-player-awaited">{{ t('awaited') }}</span>
      <PlayerName v-else :name="names[seat]!" :others="names" />
    </component>
    <span class="wf-player-tags">
      <span v-if="resignation" class="wf-player-tag wf-bg-danger wf-text-surface">{{
        t(`${resignation.type}Row`)
      }}</span>
      <span
        v-else-if="needsYouTag(game, seat) || level"
        class="wf-player-tag"
        :class="isMe ? 'wf-bg-accent wf-text-on-accent' : 'wf-bg-muted wf-text-surface'"
        >{{ level ? levelName(texts, level) : t('you') }}</span
      >
      <bdi v-if="player.detail" data-part="player-detail" class="wf-player-detail" :title="player.detail">{{
        player.detail
      }}</bdi>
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
        status()
      }}</span>
    </span>
    <span class="wf-player-points" :data-ended="flag(game.ended)">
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
      <ClockFace
        v-if="player.clock && !game.ended && !resignation"
        :seat="seat"
        :is-running="player.clock.isRunning"
        :rules="game.rules.clock"
      />
    </span>
  </li>
</template>
