<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import type { Game } from '../../core/game'
import { bestMoveOf, scoresByMove } from '../../core/history'
import { describeResult, playerName, signed } from '../../locales/sentences'
import { IconButton } from '../../ui/buttons'
import CardHead from '../../ui/CardHead.vue'
import { useFocusFallback } from '../../ui/useFocusFallback'
import { useTexts } from '../../ui/useTexts'
import ScoreChart from './ScoreChart.vue'

const props = defineProps<{ game: Game }>()
defineEmits<{ close: [] }>()

const texts = useTexts()
const { t } = texts
useFocusFallback(useTemplateRef<HTMLElement>('card'))

const ranking = computed(() =>
  props.game.players
    .map((player, seat) => ({ ...player, seat, best: bestMoveOf(props.game, seat) }))
    .sort((a, b) => b.score - a.score),
)

/** From nothing, through every move, to the final scores with their end bonuses. */
const turns = computed(() => {
  const { players } = props.game
  return [players.map(() => 0), ...scoresByMove(props.game), players.map(({ score }) => score)]
})
</script>

<template>
  <div
    ref="card"
    data-part="result"
    class="wf-card wf-absolute wf-inset-0 wf-z-[4] wf-m-auto wf-h-fit wf-max-h-[94%] wf-w-[min(92%,400px)]"
    role="group"
    :aria-label="t('gameOver')"
  >
    <CardHead class="-wf-mr-2 !wf-text-2xl" :title="describeResult(texts, game)">
      <slot />
      <IconButton data-part="close-result" :icon="X" :label="t('close')" @click="$emit('close')" />
    </CardHead>
    <div class="wf-scroller" tabindex="0">
      <ol>
        <li
          v-for="{ seat, score, endBonus, best } in ranking"
          :key="seat"
          class="wf-grid wf-grid-cols-[24px_minmax(0,1fr)_auto] wf-items-center wf-gap-x-2 wf-py-0.5"
        >
          <svg viewBox="0 0 24 4" aria-hidden="true"><path d="M0 2h24" class="wf-line" :data-seat="seat" /></svg>
          <bdi class="wf-truncate wf-font-semibold">{{ playerName(texts, game, seat) }}</bdi>
          <span class="wf-text-right wf-text-xl wf-font-bold">{{ score }}</span>
          <span class="wf-col-start-2 wf-break-words wf-text-xs wf-text-muted">
            {{ best && t('bestMove', { word: best.words[0]?.word ?? '', score: best.score }) }}
          </span>
          <span class="wf-text-right wf-text-xs wf-text-muted">{{ t('endBonus') }} {{ signed(endBonus ?? 0) }}</span>
        </li>
      </ol>
      <ScoreChart v-if="game.moves.length" :turns="turns" />
    </div>
  </div>
</template>
