<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { computed, watch } from 'vue'
import { describeMove, describeProblem, describeTurn } from '../locales/sentences'
import { LinkButton } from '../ui/buttons'
import NoticeLine from '../ui/NoticeLine.vue'
import { useTexts } from '../ui/useTexts'
import type { Table } from './context'

const RECONNECTED_NOTICE_TIME = 3000

const props = defineProps<{
  table: Pick<Table, 'game' | 'draft' | 'chat' | 'status' | 'overlays' | 'replay' | 'result'>
}>()

const { game, draft, chat, status, overlays, replay, result } = props.table
const texts = useTexts()
const { t } = texts

const justBack = useTimeoutFn(() => {}, RECONNECTED_NOTICE_TIME, { immediate: false })
watch(
  () => status.isLost,
  () => (status.isLive ? justBack.start() : justBack.stop()),
)

const notice = computed(() => {
  // The chat shows its own problem, unless it is out of sight.
  const refusal = draft.problem ?? status.problem ?? (overlays.isInView('chat') ? null : chat.problem)
  const problem = refusal && describeProblem(texts, refusal)
  if (status.isLost) return { kind: 'offline' as const, text: [t('connectionLost'), problem].join(' ').trim() }
  if (problem) return { kind: 'error' as const, text: problem }
  return justBack.isPending.value ? { kind: 'online' as const, text: t('connectionBack') } : null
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
  <div
    class="wf-status wf-flex wf-h-9 wf-flex-none wf-items-center wf-justify-center wf-gap-1.5 wf-text-center wf-text-[clamp(12px,1.8cqh,14px)] wide:wf-justify-end wide:wf-text-right"
  >
    <div role="status"><NoticeLine v-if="notice" v-bind="notice" /></div>
    <template v-if="!notice">
      <div class="wf-min-w-0">
        <p class="wf-truncate wf-text-[1.08em] wf-font-bold" :class="{ 'wf-text-accent': game.isMyTurn }">
          {{ headline }}
        </p>
        <p class="wf-truncate wf-text-muted">{{ lastMove }}</p>
      </div>
      <LinkButton v-if="result.isDismissed.value" @click="result.show">{{ t('showResult') }}</LinkButton>
    </template>
  </div>
</template>
