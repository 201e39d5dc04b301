<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { useTable } from '../../composables/table'
import { useTimer } from '../../composables/useTimer'
import { describeMove, describeProblem, describeTurn } from '../../locales/sentences'

const RECONNECTED_NOTICE_TIME = 3000

const { game, status, replay, result, texts } = useTable()
const { t } = texts

const isJustBack = shallowRef(false)
const timer = useTimer()
watch(
  () => status.isLost,
  () => {
    isJustBack.value = status.isLive
    timer.start(RECONNECTED_NOTICE_TIME, () => (isJustBack.value = false))
  },
)

const notice = computed(() => {
  const problem = status.problem && describeProblem(texts, status.problem)
  if (status.isLost) return { kind: 'offline', text: [t('connectionLost'), problem].join(' ').trim() }
  if (problem) return { kind: 'error', text: problem }
  return isJustBack.value ? { kind: 'online', text: t('connectionBack') } : null
})

const headline = computed(() => {
  const [index, count] = [replay.index.value, replay.newMoves.value]
  if (index === null) return describeTurn(texts, game.current)
  const position = t('replayPosition', { number: index + 1, total: game.current.moves.length })
  return count > 0 ? `${position} · ${t('newMoves', { count })}` : position
})

const lastMove = computed(() => {
  const move = replay.shown.value.moves.at(-1)
  return move && describeMove(texts, game.current, move)
})
</script>

<template>
  <div class="wf-status">
    <div role="status">
      <p v-if="notice" data-part="notice" class="wf-notice" :data-kind="notice.kind" :title="notice.text">
        <span>{{ notice.text }}</span>
      </p>
    </div>
    <template v-if="!notice">
      <div class="wf-min-w-0">
        <p class="wf-headline" :class="{ 'wf-text-accent': game.isMyTurn }">{{ headline }}</p>
        <p class="wf-truncate wf-text-muted">{{ lastMove }}</p>
      </div>
      <button v-if="result.isDismissed.value" type="button" class="wf-link" @click="result.show">
        {{ t('showResult') }}
      </button>
    </template>
  </div>
</template>
