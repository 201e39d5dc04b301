<script setup lang="ts">
import { Download, X } from '@lucide/vue'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import type { Seat } from '../../../../core/game/game'
import { writeGcg } from '../../../../core/records/gcgWriter'
import type { GameRecord } from '../../../../core/records/record'
import { isMove } from '../../../../core/records/recordGame'
import { positionsOf } from '../../../../core/records/recordPositions'
import type { Advice } from './advice'
import { isOthersKey } from '../../input/keyboard/keys'
import { labelled, titleOfRules } from '../../locales/sentences'
import { IconButton, LinkButton, TextButton } from '../../ui/buttons'
import CardHead from '../../ui/CardHead.vue'
import { flag } from '../../ui/flag'
import LiveAnnouncer from '../../ui/LiveAnnouncer.vue'
import { useAnnouncer } from '../../ui/useAnnouncer'
import GameBoard from '../board/GameBoard.vue'
import type { BoardScene } from '../board/scene'
import ExploreButton from '../explore/ExploreButton.vue'
import ExploreScreen from '../explore/ExploreScreen.vue'
import { useExplore } from '../explore/useExplore'
import { moveAfterKey } from '../history/stepping'
import StillRack from '../rack/StillRack.vue'
import { fileOf, saveFile } from '../record/files'
import RulesChoice from '../rules/RulesChoice.vue'
import type { LinkTo } from '../share/links'
import GameSummary from './GameSummary.vue'
import { ghostsOf, sceneOf } from './ghosts'
import { withNotes } from './notes'
import PuzzleTable from './PuzzleTable.vue'
import ReviewCharts from './ReviewCharts.vue'
import ReviewMoves from './ReviewMoves.vue'
import ReviewSteps from './ReviewSteps.vue'
import { turningPointOf } from './turningPoint'
import TurnReview from './TurnReview.vue'
import TurnScores from './TurnScores.vue'
import { useReview, type FullRecord } from './useReview'
import { useReviewPlace } from './useReviewPlace'
import { useReviewSentences } from './sentences'

// It stands in place of a game's or the viewer's frame, so that no hook is there twice.
const props = defineProps<{
  record: GameRecord
  fullRecord?: FullRecord | null
  adviser: Adviser
  mySeat?: Seat | null
  /** Without it, a position that is explored from here has no address to share. */
  linkTo?: LinkTo | false | null
  onClose: () => void
}>()

const sentences = useReviewSentences()
const { t, gradeOf, caveatOf, nameOf } = sentences
const root = useTemplateRef<HTMLElement>('root')
const grid = useTemplateRef<HTMLElement>('grid')
const { lines, announce } = useAnnouncer()
const { recorded, reviewed, turns, progress, isDone, hasFailed, resume, changeRules, update } = useReview(props)
const { place, turn, amend, show, showSummary, retry } = useReviewPlace(root, turns)
const explore = useExplore(root)

/** Once asked for, the best moves show on every turn until they are hidden. */
const showsAnswers = shallowRef(false)

const step = computed(() => turn.value?.step ?? 0)
const total = computed(() => reviewed.value.turns.filter(isMove).length)
const title = computed(() => (turn.value ? reviewed.value.players[turn.value.turn.seat]!.name : t('review')))
const position = computed(() => t('replayPosition', { number: step.value, total: total.value }))
const about = computed(() => {
  const name = props.adviser.wordList
  const rules = titleOfRules(sentences, reviewed.value.rules)
  return `${t('aboutEquity')} ${props.adviser.analyse ? '' : t('quickRanking')} ${rules}. ${name ? t('wordList', { name }) : ''}`
})

const turningPoint = computed(() => (isDone.value ? turningPointOf(reviewed.value, turns.value!) : undefined))

const scene = computed((): BoardScene => {
  const { chosen, isTrying } = place.value
  return {
    ...sceneOf(turn.value ?? { ...positionsOf(reviewed.value).at(-1)!, rules: reviewed.value.rules }, chosen),
    needsCoordinates: true,
    flagged: chosen || isTrying ? [] : ghostsOf(turn.value).map(({ square }) => square),
  }
})

function reveal(solution?: Advice): void {
  const move = solution ?? turn.value!.ranking!.best[0]!
  amend({ isTrying: false, isRevealed: true, isSolved: !!solution, chosen: { move, lineStep: 0 } })
  announce(solution ? t('solved') : sentences.describe(move))
}

function showAnswers(areShown: boolean): void {
  showsAnswers.value = areShown
  amend({ isRevealed: false, isSolved: false, chosen: undefined })
}

const leavePuzzle = (): void => (place.value.puzzles ? showSummary() : show(step.value - 1))

/** A move is shown on the board as it stood before it, and the summary on the last one. */
function exploreShown(): void {
  const record = reviewed.value
  const moves = record.turns.flatMap((line, at) => (isMove(line) ? at : []))
  explore.start.value = { record, turns: moves[step.value - 1] ?? record.turns.length }
}

function download(): void {
  const text = writeGcg(withNotes(recorded.value, turns.value!, about.value, sentences))
  saveFile(fileOf(text, reviewed.value.players, 'gcg', 'application/octet-stream'))
}

/** A puzzle has the keys to itself. Up and down are left to scroll. */
function onKeydown(event: KeyboardEvent): void {
  if (place.value.isTrying || event.defaultPrevented || isOthersKey(event)) return
  const index = /Up|Down/.test(event.key) ? undefined : moveAfterKey(event.key, step.value - 1)
  if (event.key === 'Escape') (place.value.puzzles ? showSummary : props.onClose)()
  else if (index === undefined) return
  else show(index)
  event.preventDefault()
  event.stopPropagation()
}

watch([turn, isDone], ([shown]) => {
  if (shown)
    announce(`${position.value}, ${labelled({ t }, title.value, nameOf(shown))}. ${gradeOf(shown)} ${caveatOf(shown)}`)
  else announce(t('summary'))
})
</script>

<template>
  <ExploreScreen
    v-if="explore.start.value"
    :start="explore.start.value"
    :adviser="adviser"
    :link-to="linkTo ?? false"
    @back="explore.close"
  />
  <div
    v-else
    ref="root"
    data-part="review"
    class="wf-frame wf-review"
    role="group"
    tabindex="-1"
    :aria-label="t('review')"
    @keydown="onKeydown"
  >
    <div ref="grid" class="wf-viewer-layout" :data-overview="flag(!!turns?.length && (!turn || place.isHistoryOpen))">
      <CardHead
        class="wf-scores wf-pl-3 wf-pr-1 wide:wf-flex-wrap"
        translate="no"
        :title="title"
        :caption="turn && position"
      >
        <TurnScores v-if="turn" class="wide:wf-hidden" :turn="turn" :players="reviewed.players" />
        <ExploreButton
          v-if="reviewed.tileSet.counts && !place.isTrying"
          class="wide:wf-order-last wide:-wf-ml-3 wide:-wf-mr-1 wide:wf-grow wide:wf-basis-full"
          is-brief
          @click="exploreShown"
        />
        <IconButton
          v-if="isDone"
          data-part="export"
          :class="turn && 'compact:wf-hidden'"
          :icon="Download"
          :label="t('download')"
          @click="download"
        />
        <IconButton data-part="close-review" :icon="X" :label="t('close')" @click="onClose" />
      </CardHead>

      <PuzzleTable
        v-if="place.isTrying"
        :key="step"
        :root="grid!"
        :scene="scene"
        :turn="turn!"
        :tiles="reviewed.tileSet"
        :adviser="adviser"
        :leave-label="t(place.puzzles ? 'summary' : 'review')"
        :announce="announce"
        @solved="reveal"
        @leave="leavePuzzle"
      />
      <template v-else>
        <GameBoard :scene="scene" />
        <StillRack v-if="turn" :tiles="turn.rack" :label="title" />
        <div v-if="place.puzzles" class="wf-steps">
          <TextButton data-part="next-puzzle" class="wf-flex-1" is-primary @click="retry(place.puzzles)">
            {{ place.puzzles.length ? t('nextMove') : t('summary') }}
          </TextButton>
        </div>
        <ReviewSteps
          v-else-if="turns?.length"
          :step="step"
          :total="total"
          :is-history-open="place.isHistoryOpen"
          @show="show"
          @summary="showSummary"
          @history="amend({ isHistoryOpen: $event })"
        />
        <div :key="step" class="wf-scroller wf-p-2" :class="{ 'compact:wf-hidden': place.isHistoryOpen }" tabindex="0">
          <RulesChoice
            v-if="!turn"
            :model-value="reviewed.rules"
            :own="recorded.rules"
            @update:model-value="changeRules"
          />
          <div v-if="!isDone && !turn?.ranking" class="wf-flex wf-items-center wf-gap-2 wf-pb-1 wf-pl-1">
            <p v-if="hasFailed" class="wf-flex-1" role="alert">{{ t('wordsUnavailable') }}</p>
            <progress v-else class="wf-progress" :value="progress" :max="total" :aria-label="t('review')" />
            <LinkButton @click="hasFailed ? resume() : onClose()">{{
              hasFailed ? t('retry') : t('cancel')
            }}</LinkButton>
          </div>
          <p v-if="place.isSolved" class="wf-p-1 wf-text-lg wf-font-bold wf-text-accent">{{ t('solved') }}</p>
          <TurnReview
            v-if="turn"
            :record="reviewed"
            :turn="turn"
            :adviser="adviser"
            :chosen="place.chosen"
            :shows-answers="showsAnswers || !!place.isRevealed"
            @choose="amend({ chosen: $event })"
            @retry="amend({ isTrying: true })"
            @answers="showAnswers"
            @judged="update"
          />
          <GameSummary
            v-else-if="turns"
            :record="reviewed"
            :turns="turns"
            :my-seat="mySeat"
            :turning-point="turningPoint"
            @show="show"
            @retry="retry"
          />
          <p class="wf-p-1 wf-text-xs wf-text-muted">{{ about }}</p>
        </div>
      </template>

      <template v-if="turns?.length">
        <ReviewCharts
          :record="reviewed"
          :turns="turns"
          :seat="mySeat ?? 0"
          :step="step"
          :turning-point="turningPoint"
          @show="show"
        />
        <ReviewMoves
          class="wide:[grid-area:history]"
          :class="{ 'compact:wf-hidden': !place.isHistoryOpen }"
          :record="reviewed"
          :turns="turns"
          :step="step"
          @show="show"
        />
      </template>
    </div>
    <LiveAnnouncer :lines="lines" />
  </div>
</template>
