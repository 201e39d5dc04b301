<script setup lang="ts">
import { computedAsync, watchDebounced } from '@vueuse/core'
import { computed, onMounted, shallowRef, watch } from 'vue'
import type { Adviser, Effort } from '../../../../core/game/adviser'
import { useTexts } from '../../ui/useTexts'
import AnalysisStatus from '../review/AnalysisStatus.vue'
import { isSameMove, positionFor, rankAfter, standingOf, unknownWordsOf, type Advice } from '../review/advice'
import type { Ranking } from '../review/ranking'
import BestMoves from '../review/BestMoves.vue'
import type { Choice } from '../review/ghosts'
import { lineStartOf } from '../review/line'
import { useAnalysis } from '../review/useAnalysis'
import { REVIEW_TEXTS } from '../../locales/sets/review'
import MoreMoves from './MoreMoves.vue'
import { isRackPartial, rackToMove, scorelessTurnsIn, tilesInBag, type StudyPosition } from './position'
import type { LaidMove } from './useLaidMove'
import { STUDY_TEXTS } from '../../locales/sets/study'

// What the adviser says of a position, and of the move laid on it. `names` begin with the mover's.
const props = defineProps<{
  position: StudyPosition
  laid: LaidMove
  names: readonly string[]
  adviser: Adviser
  chosen?: Choice
}>()
const emit = defineEmits<{ choose: [choice?: Choice]; play: [move: Advice] }>()

/** Tiles or letters that follow each other within this time are one question. */
const TYPING_PAUSE = 150

const { t } = useTexts(STUDY_TEXTS).with(REVIEW_TEXTS)
const { ranking: soFar, progress, hasFailed, analyse, stop } = useAnalysis(props.adviser)

const before = computed(() => {
  const { position } = props
  const scores = position.players.map(({ score }) => score)
  const { board, rules, toMove } = position
  const [rack, tilesRemaining, scorelessTurns] = [
    rackToMove(position),
    tilesInBag(position),
    scorelessTurnsIn(position),
  ]
  return { board, rack, tilesRemaining, rules, scorelessTurns, ...standingOf(scores, toMove) }
})

const isPartial = computed(() => before.value.rack.length > 0 && isRackPartial(props.position))
const lineStart = computed(() => {
  const { players, toMove, tileSet } = props.position
  return lineStartOf(before.value, players[toMove]!.score, tileSet)
})

/** It stays while a move laid on the same position is looked at, and comes back if a deeper look is stopped. */
const kept = shallowRef<Ranking>()
const ranking = computed(() => (progress.value !== null && soFar.value) || kept.value)
watch(soFar, (latest) => {
  if (latest && (progress.value === null || latest.effort !== 'deep')) kept.value = latest
})
watch(before, () => {
  stop()
  kept.value = undefined
})

function ask(effort?: Effort): void {
  const { move, score } = props.laid
  if (before.value.rack.length) void analyse(before.value, { move, score, effort, isByEquity: isPartial.value })
}
function stopLooking(): void {
  stop()
  emit('choose')
}
onMounted(ask)
watchDebounced([before, () => props.laid.move], () => ask(), { debounce: TYPING_PAUSE })

const tried = computed(() => {
  const [{ move }, found] = [props.laid, ranking.value?.tried]
  return move && found && isSameMove(move, found) ? found : undefined
})

/** A search ranks only its best. Any other move has its place by equity, behind those. */
const verdict = computedAsync(async () => {
  const [{ adviser, laid }, position, searched, best] = [props, before.value, tried.value, ranking.value?.best ?? []]
  if (!laid.move) return undefined
  const unknownWords = await unknownWordsOf(adviser, position.board, laid.move)
  const assessed = searched && !searched.rank ? await adviser.assess?.(positionFor(position), laid.move) : null
  return {
    move: laid.move,
    unknownWords,
    rank: searched?.rank ?? (assessed && rankAfter(best, assessed)),
  }
})
const current = computed(() => (verdict.value?.move === props.laid.move ? verdict.value : undefined))
const listed = computed(() =>
  !tried.value || tried.value.rank ? tried.value : { ...tried.value, rank: current.value?.rank ?? undefined },
)
</script>

<template>
  <p data-part="try-result" class="wf-px-1 wf-font-semibold" role="status">
    <span v-if="current?.rank">{{ t('ranks', { word: laid.word!, rank: current.rank }) }}{{ ' ' }}</span>
    <span v-if="current?.unknownWords.length" class="wf-text-danger">
      {{ t('notListed', { words: current.unknownWords.join(', ') }) }}
    </span>
  </p>
  <p v-if="isPartial" data-part="partial-rack" class="wf-px-1 wf-pb-1 wf-text-xs wf-font-semibold" role="status">
    {{ t('completeRack') }}
  </p>
  <AnalysisStatus
    v-if="before.rack.length && (ranking?.method || progress !== null || hasFailed)"
    :ranking="ranking ?? { best: [] }"
    :players="before.players"
    :progress="progress"
    :has-failed="hasFailed"
    @deepen="ask('deep')"
    @stop="stopLooking"
  />
  <BestMoves
    v-if="ranking"
    :moves="ranking.best"
    :played="listed"
    :chosen="chosen"
    :names="names"
    :line-start="lineStart"
    :adviser="adviser"
    @choose="emit('choose', $event)"
    @play="emit('play', $event)"
  >
    <MoreMoves
      :before="before"
      :best="ranking.best"
      :chosen="chosen?.move"
      :adviser="adviser"
      @choose="emit('choose', $event && { move: $event, lineStep: 0 })"
      @play="emit('play', $event)"
    />
  </BestMoves>
</template>
