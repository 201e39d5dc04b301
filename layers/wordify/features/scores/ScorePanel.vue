<script setup lang="ts">
import { useTimestamp } from '@vueuse/core'
import type { ClientGame, PastMove } from '../../../../core/game/game'
import { changedRules } from '../../../../core/game/rules'
import type { WordListSize } from '../../../../core/game/wordListSize'
import { summariseRules } from '../../locales/sentences'
import SidePanel from '../../ui/SidePanel.vue'
import { useTexts } from '../../ui/useTexts'
import BagCount from './BagCount.vue'
import PlayerRow from './PlayerRow.vue'
import WordListLine from './WordListLine.vue'

defineProps<{
  game: ClientGame
  isOpen?: boolean
  hasUnseen?: boolean
  hidesPresence?: boolean
  hidesBag?: boolean
  /** By seat, the level of the computer that sits there. */
  levels?: readonly (string | null)[]
  invitedSeats?: readonly number[]
  wordList?: string | null
  wordListSize?: WordListSize | Promise<WordListSize | null> | null
  /** A move just made, whose score is counted up. */
  scored?: PastMove
}>()
defineEmits<{ unseen: [] }>()

const texts = useTexts()
const { t } = texts
const now = useTimestamp({ interval: 60_000 })
</script>

<template>
  <SidePanel :title="t('scores')" :is-open="isOpen" hides-docked-head>
    <div class="wf-flex wf-flex-col strip:wf-h-full strip:wf-flex-row strip:wf-px-1 strip:wf-py-1.5">
      <ol class="strip:wf-flex strip:wf-min-w-0 strip:wf-flex-1 strip:wf-gap-[3px]">
        <PlayerRow
          v-for="(_, seat) in game.players"
          :key="seat"
          :game="game"
          :seat="seat"
          :now="hidesPresence ? undefined : now"
          :level="levels?.[seat]"
          :is-invited="invitedSeats?.includes(seat)"
          :gain="scored?.seat === seat ? scored.score : undefined"
        />
      </ol>
      <BagCount
        v-if="!hidesBag && game.players.length"
        :count="game.tilesRemaining"
        :is-button="hasUnseen"
        @open="$emit('unseen')"
      />
      <p
        v-if="Object.keys(changedRules(game.rules)).length"
        data-part="game-rules"
        class="wf-px-2 wf-pb-1 wf-text-center wf-text-xs wf-text-muted strip:wf-hidden"
      >
        {{ summariseRules(texts, game.rules) }}
      </p>
      <WordListLine v-if="wordList" :name="wordList" :size="wordListSize" />
    </div>
    <slot />
  </SidePanel>
</template>
