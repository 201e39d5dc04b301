<script setup lang="ts">
import { computed } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import { unseenTiles } from '../../../../core/game/unseen'
import type { GameRecord } from '../../../../core/records/record'
import { gameAt } from '../../../../core/records/recordGame'
import { positionsOf } from '../../../../core/records/recordPositions'
import { LinkButton, TextButton } from '../../ui/buttons'
import UnseenTiles from '../scores/UnseenTiles.vue'
import AnalysisStatus from './AnalysisStatus.vue'
import BestMoves from './BestMoves.vue'
import type { Choice } from './ghosts'
import GradeBadge from './GradeBadge.vue'
import { lineStartOf } from './line'
import MoveName from './MoveName.vue'
import type { ReviewedTurn } from './review'
import { useAnalysis } from './useAnalysis'
import { judgementOf, questionAbout } from './verdict'
import { useReviewSentences } from './sentences'

// All that the review says of one turn. It is made afresh for each, so moving on stops Look deeper.
const props = defineProps<{
  record: GameRecord
  turn: ReviewedTurn
  adviser: Adviser
  chosen?: Choice
  showsAnswers: boolean
}>()
const emit = defineEmits<{
  choose: [choice?: Choice]
  judged: [turn: ReviewedTurn]
  retry: []
  answers: [areShown: boolean]
}>()

const { t, caveatOf } = useReviewSentences()
const { ranking: soFar, progress, hasFailed, analyse, stop } = useAnalysis(props.adviser)

const ranking = computed(() => (progress.value !== null && soFar.value) || props.turn.ranking)
const canBeTried = computed(() => !!props.turn.ranking?.best.length)
const isHidden = computed(() => canBeTried.value && !props.showsAnswers)
const names = computed(() => {
  const { seat } = props.turn.turn
  return [seat, 1 - seat].map((each) => props.record.players[each]?.name ?? '')
})
const unseen = computed(() => {
  const { record, turn } = props
  const { board, rack, tilesRemaining } = turn
  return unseenTiles({ ...gameAt(record, positionsOf(record), 0), board, rack, tilesRemaining }, record.tileSet)
})

async function lookDeeper(): Promise<void> {
  const { turn } = props
  const deeper = await analyse(turn, { ...questionAbout(turn), effort: 'deep' })
  if (!deeper) return
  emit('choose')
  emit('judged', { ...turn, ...judgementOf(turn, deeper) })
}
</script>

<template>
  <div class="wf-flex wf-items-center wf-gap-1 wf-pl-1">
    <p class="wf-min-w-0 wf-flex-1">
      <b class="wf-mr-1 wf-text-lg"><MoveName :move="turn" /></b> <GradeBadge :turn="turn" />
    </p>
    <LinkButton v-if="canBeTried && showsAnswers" data-part="hide-answers" @click="emit('answers', false)">
      {{ t('hideAnswers') }}
    </LinkButton>
  </div>
  <p class="wf-px-1 wf-text-muted">{{ caveatOf(turn) }}</p>
  <div v-if="isHidden" class="wf-flex wf-flex-wrap wf-gap-1.5 wf-px-1 wf-py-2 *:wf-flex-auto *:!wf-px-2">
    <TextButton data-part="try-turn" :is-primary="turn.verdict?.isMiss ?? true" @click="emit('retry')">
      {{ t('retry') }}
    </TextButton>
    <TextButton data-part="show-answers" @click="emit('answers', true)">{{ t('showAnswers') }}</TextButton>
  </div>
  <template v-else-if="ranking">
    <AnalysisStatus
      v-if="turn.ranking?.method"
      :ranking="turn.ranking"
      :players="turn.players"
      :progress="progress"
      :has-failed="hasFailed"
      @deepen="lookDeeper"
      @stop="stop"
    />
    <BestMoves
      :moves="ranking.best"
      :played="turn.isChallengedOff ? null : ranking.tried"
      :chosen="chosen"
      :names="names"
      :line-start="lineStartOf(turn, turn.turn.total - turn.turn.score, record.tileSet)"
      :adviser="adviser"
      @choose="emit('choose', $event)"
    />
    <p v-if="ranking.method && ranking.method !== 'equity'" class="wf-p-1 wf-text-xs wf-text-muted">
      {{ t('aboutGain') }}
    </p>
  </template>
  <!-- A note often names the better move. -->
  <p
    v-if="turn.turn.note && !isHidden"
    data-part="note"
    class="wf-mt-1 wf-select-text wf-whitespace-pre-line wf-p-1 [overflow-wrap:anywhere]"
    dir="auto"
  >
    {{ turn.turn.note }}
  </p>
  <div v-if="record.tileSet.counts" class="wf-mt-1 wf-border-t wf-border-border wf-px-1 wf-pt-2 wf-text-xs">
    <p class="wf-flex wf-flex-wrap wf-justify-between wf-gap-x-2 wf-text-muted">
      <span v-if="unseen">{{ t('unseen') }}</span>
      <span data-part="tiles-remaining">{{ t('tilesInBag', { count: turn.tilesRemaining }) }}</span>
    </p>
    <UnseenTiles
      v-if="unseen"
      class="![--wf-size:26px]"
      :letters="unseen"
      :tiles="record.tileSet"
      :tabindex="undefined"
    />
  </div>
</template>
