<script setup lang="ts">
import { Download, ScrollText, X } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import { BOARD_LAYOUT } from '../../../../core/game/board'
import { writeGcg } from '../../../../core/records/gcgWriter'
import type { GameRecord } from '../../../../core/records/record'
import { isMove } from '../../../../core/records/recordGame'
import { positionsOf } from '../../../../core/records/recordPositions'
import { summaryFor } from './review'
import type { Advice } from './advice'
import { isOthersKey } from '../../input/keyboard/keys'
import { IconButton, LinkButton, TextButton } from '../../ui/buttons'
import CardHead from '../../ui/CardHead.vue'
import LiveAnnouncer from '../../ui/LiveAnnouncer.vue'
import { useAnnouncer } from '../../ui/useAnnouncer'
import GameBoard from '../board/GameBoard.vue'
import type { BoardScene } from '../board/scene'
import StepButtons from '../history/StepButtons.vue'
import { moveAfterKey } from '../history/stepping'
import StillRack from '../rack/StillRack.vue'
import { fileOf, saveFile } from '../record/files'
import ScoreChart from '../scores/ScoreChart.vue'
import { ghostsOf } from './ghosts'
import { withNotes } from './notes'
import PlayerSummary from './PlayerSummary.vue'
import PuzzleTable from './PuzzleTable.vue'
import ReviewMoves from './ReviewMoves.vue'
import SuggestionList from './SuggestionList.vue'
import { useReview, type FullRecord } from './useReview'
import { useReviewPlace } from './useReviewPlace'
import GradeBadge from './GradeBadge.vue'
import { useReviewWording } from './wording'

// It stands in place of a game's or the viewer's frame, so that no hook is there twice.
const props = defineProps<{
  record: GameRecord
  fullRecord?: FullRecord | null
  adviser: Adviser
  onClose: () => void
}>()

const wording = useReviewWording()
const { t, say, gradeOf, caveatOf, nameOf } = wording
const root = useTemplateRef<HTMLElement>('root')
const grid = useTemplateRef<HTMLElement>('grid')
const { lines, announce } = useAnnouncer()
const { reviewed, turns, progress, hasFailed, start } = useReview(props)
const { place, amend, show, showSummary, retry } = useReviewPlace(root, turns)

const turn = computed(() => place.value.turn)
const step = computed(() => turn.value?.step ?? 0)
const total = computed(() => reviewed.value.turns.filter(isMove).length)
const title = computed(() => (turn.value ? reviewed.value.players[turn.value.turn.seat]!.name : say('review')))
const position = computed(() => t('replayPosition', { number: step.value, total: total.value }))
const about = computed(() => {
  const name = props.adviser.wordList
  return `${say('aboutEquity')} ${name ? t('wordList', { name }) : ''}`
})

const marks = computed(() =>
  reviewed.value.players.flatMap((_, seat) =>
    summaryFor(turns.value!, seat).costliest.map(({ step }) => ({ step, seat })),
  ),
)

const scene = computed((): BoardScene => {
  const { turn, chosen, isTrying } = place.value
  return {
    layout: BOARD_LAYOUT.flat(),
    board: (turn ?? positionsOf(reviewed.value).at(-1)!).board,
    laid: ghostsOf(chosen),
    flagged: chosen || isTrying ? [] : ghostsOf(turn).map(({ square }) => square),
  }
})

function reveal(solution?: Advice): void {
  const chosen = solution ?? turn.value!.verdict!.best[0]!
  amend({ isTrying: false, isSolved: !!solution, chosen })
  announce(solution ? say('solved') : wording.describe(chosen))
}

function download(): void {
  const text = writeGcg(withNotes(reviewed.value, turns.value!, about.value, wording))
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

watch([turn, turns], ([shown]) =>
  announce(
    shown
      ? `${position.value}, ${title.value}: ${nameOf(shown)}. ${gradeOf(shown)} ${caveatOf(shown)}`
      : say('summary'),
  ),
)
</script>

<template>
  <div
    ref="root"
    data-part="review"
    class="wf-frame wf-review"
    role="group"
    tabindex="-1"
    :aria-label="say('review')"
    @keydown="onKeydown"
  >
    <div ref="grid" class="wf-viewer-layout">
      <CardHead class="wf-scores wf-pl-3 wf-pr-1" translate="no" :title="title" :caption="turn && position">
        <IconButton v-if="turns" data-part="export" :icon="Download" :label="t('download')" @click="download" />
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
        :announce="announce"
        @solved="reveal"
        @leave="showSummary"
      />
      <template v-else>
        <GameBoard :scene="scene" />
        <StillRack v-if="turn" :tiles="turn.rack" :label="title" />
        <div v-if="place.puzzles" class="wf-steps">
          <TextButton data-part="next-puzzle" class="wf-flex-1" is-primary @click="retry(place.puzzles)">
            {{ place.puzzles.length ? t('nextMove') : say('summary') }}
          </TextButton>
        </div>
        <div v-else-if="turns?.length" class="wf-steps wf-justify-between">
          <LinkButton :aria-current="!turn" @click="showSummary">{{ say('summary') }}</LinkButton>
          <StepButtons :index="step - 1" :last="total - 1" @show="show" />
          <IconButton
            data-part="open-history"
            class="aria-pressed:wf-bg-hover wide:wf-hidden"
            :icon="ScrollText"
            :label="t('history')"
            :aria-pressed="!!place.isHistoryOpen"
            @click="amend({ isHistoryOpen: !place.isHistoryOpen })"
          />
        </div>
        <div :key="step" class="wf-scroller wf-p-2" :class="{ 'compact:wf-hidden': place.isHistoryOpen }" tabindex="0">
          <div v-if="!turns" class="wf-grid wf-gap-2 wf-pb-2">
            <p v-if="hasFailed" role="alert">{{ t('wordsUnavailable') }}</p>
            <progress v-else class="wf-w-full" :value="progress" :max="total" :aria-label="say('review')" />
            <TextButton @click="hasFailed ? start() : onClose()">{{ hasFailed ? t('retry') : t('cancel') }}</TextButton>
          </div>
          <template v-else-if="turn">
            <p v-if="place.isSolved" class="wf-p-1 wf-text-lg wf-font-bold wf-text-accent">{{ say('solved') }}</p>
            <p class="wf-px-1">
              <b class="wf-text-lg" translate="no">{{ nameOf(turn) }}</b> <GradeBadge :turn="turn" />
              <span class="wf-block wf-text-muted">{{ caveatOf(turn) }}</span>
            </p>
            <SuggestionList
              v-if="turn.verdict"
              :verdict="turn.verdict"
              :chosen="place.chosen"
              @choose="amend({ chosen: $event === place.chosen ? undefined : $event })"
            />
          </template>
          <template v-else>
            <PlayerSummary
              v-for="({ name }, seat) in reviewed.players"
              :key="seat"
              :name="name"
              :seat="seat"
              :turns="turns"
              @show="show"
              @retry="retry"
            />
          </template>
          <p class="wf-p-1 wf-text-xs wf-text-muted">{{ about }}</p>
        </div>
      </template>

      <template v-if="turns?.length">
        <ScoreChart
          class="wf-mx-2 !wf-mt-1.5 [grid-area:chart] compact:[&_svg]:wf-h-[max(50px,8cqh)]"
          :class="{ 'compact:wf-hidden': turn || place.isHistoryOpen }"
          :turns="[reviewed.players.map(() => 0), ...turns.map(({ scores }) => scores)]"
          :current="step"
          :marks="marks"
          @step="show($event - 1)"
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
