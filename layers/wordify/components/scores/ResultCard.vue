<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import { useTable } from '../../composables/table'
import { useFocusFallback } from '../../composables/useFocusFallback'
import { bestMoveOf } from '../../core/history'
import { describeResult, playerName, signed } from '../../locales/sentences'
import IconButton from '../common/IconButton.vue'
import DownloadButton from '../history/DownloadButton.vue'
import ScoreChart from './ScoreChart.vue'

const { game, result, texts } = useTable()
const { t } = texts
useFocusFallback(useTemplateRef<HTMLElement>('card'))

const ranking = computed(() =>
  game.current.players
    .map((player, seat) => ({ ...player, seat, best: bestMoveOf(game.current, seat) }))
    .sort((a, b) => b.score - a.score),
)
</script>

<template>
  <div ref="card" data-part="result" class="wf-card wf-result" role="group" :aria-label="t('gameOver')">
    <div class="wf-card-head">
      <h2>{{ describeResult(texts, game.current) }}</h2>
      <DownloadButton />
      <IconButton data-part="close-result" :icon="X" :label="t('close')" @click="result.dismiss" />
    </div>
    <div class="wf-overflow-y-auto" tabindex="0">
      <ol>
        <li v-for="{ seat, score, endBonus, best } in ranking" :key="seat" class="wf-rank">
          <svg viewBox="0 0 24 4" aria-hidden="true"><path d="M0 2h24" class="wf-line" :data-seat="seat" /></svg>
          <bdi class="wf-truncate wf-font-semibold">{{ playerName(texts, game.current, seat) }}</bdi>
          <span class="wf-rank-score">{{ score }}</span>
          <span class="wf-rank-note wf-col-start-2 wf-break-words">
            {{ best && t('bestMove', { word: best.words[0]?.word ?? '', score: best.score }) }}
          </span>
          <span class="wf-rank-note wf-text-right">{{ t('endBonus') }} {{ signed(endBonus ?? 0) }}</span>
        </li>
      </ol>
      <ScoreChart v-if="game.current.moves.length" />
    </div>
  </div>
</template>
