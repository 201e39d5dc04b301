<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { computed, watch } from 'vue'
import { describeMove, describeTurn } from '../locales/sentences'
import { LinkButton } from '../ui/buttons'
import NoticeLine from '../ui/NoticeLine.vue'
import { useTexts } from '../ui/useTexts'
import type { Table } from './context'

/** An answer that comes within this time needs no word of waiting. */
const SENDING_DELAY = 400
const RECENT_MOVES = 4

const props = defineProps<{
  table: Pick<Table, 'game' | 'notice' | 'noticePlace' | 'replay' | 'result' | 'addressed'>
}>()

const { game, notice, noticePlace, replay, result, addressed } = props.table
const texts = useTexts()
const { t } = texts

const patience = useTimeoutFn(() => {}, SENDING_DELAY, { immediate: false })
watch(
  () => game.isMoving,
  (isMoving) => isMoving && patience.start(),
)

const headline = computed(() => {
  const [index, count] = [replay.index.value, replay.newMoves.value]
  if (index !== null) {
    const position = t('replayPosition', { number: index + 1, total: game.current.moves.length })
    return count > 0 ? `${position} · ${t('newMoves', { count })}` : position
  }
  if (game.isMoving && game.isMyTurn && !patience.isPending.value) return t('sending')
  if (game.current.players.length) return describeTurn(texts, addressed(game.current))
  return notice.value ? '' : t('connecting')
})

/** The newest first. The layout shows as many as it has room for. */
const recentMoves = computed(() =>
  replay.shown.value.moves
    .slice(-RECENT_MOVES)
    .reverse()
    .map((move) => describeMove(texts, addressed(game.current), move)),
)
</script>

<template>
  <div
    class="wf-status wf-flex wf-min-h-12.5 wf-min-w-0 wf-flex-col wf-items-center wf-justify-center wf-text-center wf-leading-tight *:wf-max-w-full wide:wf-items-end wide:wf-text-right"
    translate="no"
  >
    <div class="wf-flex wf-flex-none wf-items-center wf-gap-2">
      <p class="wf-truncate wf-text-[1.12em] wf-font-bold" :class="{ 'wf-text-accent': game.isMyTurn }">
        {{ headline }}
      </p>
      <LinkButton v-if="result.isDismissed.value" class="-wf-my-1" @click="result.show">{{
        t('showResult')
      }}</LinkButton>
    </div>
    <div role="status"><NoticeLine v-if="notice && noticePlace === 'status'" v-bind="notice" /></div>
    <template v-if="!notice">
      <p
        v-for="(sentence, age) in recentMoves"
        :key="age"
        class="wf-truncate wf-text-muted"
        :class="{ 'wf-older': age }"
      >
        {{ sentence }}
      </p>
    </template>
  </div>
</template>
