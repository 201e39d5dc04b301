<script setup lang="ts">
import { ArrowLeft, ArrowLeftRight, Compass, Redo2, Undo2 } from '@lucide/vue'
import { useElementSize } from '@vueuse/core'
import { computed, onMounted, provide, shallowRef, useTemplateRef, watch } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import { EMPTY_BOARD } from '../../../../core/game/board'
import type { TurnMove } from '../../../../core/game/move'
import { mostToExchange, type Rules } from '../../../../core/game/rules'
import { useDraftAnnouncements } from '../../input/useDraftAnnouncements'
import { describeProblem, describeResult } from '../../locales/sentences'
import { IconButton, TextButton } from '../../ui/buttons'
import LiveAnnouncer from '../../ui/LiveAnnouncer.vue'
import { useAnnouncer } from '../../ui/useAnnouncer'
import { useTexts } from '../../ui/useTexts'
import PlayBoard from '../board/PlayBoard.vue'
import type { BoardScene } from '../board/scene'
import PlayRack from '../rack/PlayRack.vue'
import StandaloneOverlays from '../standalone/StandaloneOverlays.vue'
import { knowsTiles, type Advice } from '../review/advice'
import { sceneOf, type Choice } from '../review/ghosts'
import { LazyReview } from '../review/LazyReview'
import { REVIEW_TEXTS } from '../../locales/sets/review'
import RulesChoice from '../rules/RulesChoice.vue'
import ScorePanel from '../scores/ScorePanel.vue'
import type { LinkOption } from '../share/links'
import ShareButton from '../share/ShareButton.vue'
import WordFinder from '../words/WordFinder.vue'
import MoveAdvice from './MoveAdvice.vue'
import type { StudyEvent } from './options'
import { afterMove, emptyPosition, rackToMove, withBoard } from './position'
import RackField from './RackField.vue'
import SetUpPanel from './SetUpPanel.vue'
import ScoreSheet from './sheet/ScoreSheet.vue'
import { sideColumnKey } from './sideColumn'
import StudyFrame from './StudyFrame.vue'
import StudyTabs from './StudyTabs.vue'
import { STUDY_TEXTS } from '../../locales/sets/study'
import TilePalette from './TilePalette.vue'
import TriedMoves from './TriedMoves.vue'
import { useLaidMove } from './useLaidMove'
import { useOnScreenKeyboard } from './useOnScreenKeyboard'
import { useStudyTabs } from './useStudyTabs'
import { useStudy, type StudyStart } from './useStudy'
import { gameOf, useStudyInput, type MovableTiles } from './useStudyInput'

// It stands in place of the viewer's or the review's frame, or alone in `StudyRoot`. The slot is the host's buttons.
const props = withDefaults(
  defineProps<{
    start?: StudyStart
    /** For an empty board and a new score sheet. */
    rules?: Rules
    adviser?: Adviser | null
    linkTo?: LinkOption
    onBack?: (() => void) | null
    onEvent?: ((event: StudyEvent) => void) | null
  }>(),
  { linkTo: null },
)

const texts = useTexts(STUDY_TEXTS).with(REVIEW_TEXTS)
const { t } = texts
const frame = useTemplateRef<InstanceType<typeof StudyFrame>>('frame')
const root = computed((): HTMLElement | null => frame.value?.$el ?? null)
const screen = useTemplateRef<HTMLElement>('screen')
const sheet = useTemplateRef<InstanceType<typeof ScoreSheet>>('sheet')
const { lines, announce } = useAnnouncer()
const study = useStudy(root, props)
const { current: studied, cgp, notice, ownRules, canUndo, canRedo, take, go, open } = study

const {
  tabs,
  tab,
  boardTab,
  shown: position,
  reviewed,
  showSheet,
  studyShown,
  closeReview,
  reopen,
} = useStudyTabs(screen, study, props)
defineExpose({ open, reopen })
const isKeyboardUp = useOnScreenKeyboard(root)
const sideColumn = useTemplateRef<HTMLElement>('sideColumn')
const { width: sideWidth } = useElementSize(sideColumn)
provide(
  sideColumnKey,
  computed(() => (sideWidth.value ? sideColumn.value : null)),
)

/** On a small screen the Game tab offers tiles once the board is pressed, as most turns are typed. */
const isLaying = shallowRef(false)
watch(boardTab, () => (isLaying.value = false))
function notePress({ target }: Event): void {
  isLaying.value ||= !!(target as Element).closest('[data-part=board]')
}

const movable = computed((): MovableTiles => {
  if (boardTab.value === 'setup') return 'all'
  return boardTab.value === 'game' || !rackToMove(position.value).length ? 'offBoard' : 'rack'
})
const standalone = useStudyInput({
  root,
  position,
  movable,
  onBoard: (board) => take(withBoard(position.value, board)),
  onSubmit: submit,
})
const { input, picker } = standalone
const { tileActions } = input
const { draft } = tileActions
useDraftAnnouncements(draft, texts, (text) => movable.value !== 'all' && announce(text))
onMounted(() => props.onBack && tileActions.focusSquare())

const names = computed(() => position.value.players.map(({ name }, seat) => name || t('player', { number: seat + 1 })))
const nextSeat = computed(() => (position.value.toMove + 1) % names.value.length)
const mover = computed(() => names.value[position.value.toMove]!)
const game = computed(() => {
  const players = position.value.players.map((player, seat) => ({ ...player, name: names.value[seat]! }))
  return gameOf({ ...position.value, players })
})
const laid = useLaidMove(position, () => (movable.value === 'all' ? [] : draft.placements))
const status = computed(() => {
  if (draft.problem) return describeProblem(texts, draft.problem)
  return laid.value.fault ?? (position.value.ended ? describeResult(texts, game.value) : '')
})

const chosen = shallowRef<Choice>()
watch([position, tab, () => draft.placements], () => (chosen.value = undefined))
const scene = computed((): BoardScene => {
  const { board, moves, rules } = position.value
  if (chosen.value) return sceneOf(position.value, chosen.value)
  const layout = rules.boardLayout.flat()
  if (movable.value === 'all') return { layout, board: EMPTY_BOARD }
  return { layout, board, lastMove: moves.at(-1), badge: laid.value.badge }
})

// An analysis belongs to one adviser.
const adviserKey = computed(() => props.adviser && Symbol())
const canSubmit = computed(() => !!(chosen.value ?? laid.value.move))

function play(move: TurnMove): void {
  const name = mover.value
  take(afterMove(position.value, move))
  const { words, score } = position.value.moves.at(-1)!
  const key = move.type === 'boardMove' ? 'played' : move.type === 'pass' ? 'passed' : 'exchanged'
  announce(t(key, { name, words: texts.list(words.map(({ word }) => word)), points: t('points', { count: score }) }))
  tileActions.focusSquare()
}

function playAdvice({ type, placements, exchanged = [] }: Advice): void {
  play(type === 'boardMove' ? { type, placements } : type === 'exchange' ? { type, exchanged } : { type })
}

function submit(): void {
  if (!canSubmit.value) return
  if (boardTab.value === 'game') sheet.value?.submit()
  else if (chosen.value) playAdvice(chosen.value.move)
  else if (laid.value.move) play(laid.value.move)
}
</script>

<template>
  <div ref="screen" class="wf-contents">
    <LazyReview v-if="reviewed" :record="reviewed" :adviser="adviser!" :link-to="linkTo" @close="closeReview" />
    <KeepAlive
      ><StudyFrame v-if="!reviewed" ref="frame" :label="t('study')">
        <div
          class="wf-viewer-layout"
          :data-tab="tab"
          :data-laying="isLaying || undefined"
          :data-keyboard="isKeyboardUp || undefined"
          @pointerdown.capture="notePress"
        >
          <div class="wf-scores wf-flex wf-min-w-0 wf-items-center wide:wf-flex-col wide:wf-items-stretch">
            <div class="wf-flex wf-flex-none wf-items-center wide:wf-mb-1 wide:wf-min-h-9">
              <IconButton v-if="onBack" data-part="close-study" :icon="ArrowLeft" :label="t('back')" @click="onBack" />
              <b class="wf-flex-1 wf-truncate wf-px-1 wf-text-xl compact:wf-hidden">{{ t('study') }}</b>
              <IconButton
                v-if="tab === 'game'"
                data-part="study-position"
                :icon="Compass"
                :label="t('studyPosition')"
                @click="studyShown"
              />
              <slot />
            </div>
            <ScorePanel
              class="wf-flex-1 compact:wf-h-full"
              :game="game"
              :hides-bag="!position.tileSet.counts"
              hides-presence
            />
          </div>
          <PlayBoard :scene="{ ...scene, needsCoordinates: true }" :input="input" :hides-draft="!!chosen" />
          <PlayRack v-if="movable === 'rack'" class="wf-place-self-center [grid-area:rack]" :input="input" />
          <TilePalette v-else :tile-actions="tileActions" :tiles="position.tileSet" />
          <div v-if="tab === 'moves' || tab === 'setup'" class="wf-steps wf-gap-1">
            <IconButton data-part="undo" :icon="Undo2" :label="t('undo')" :aria-disabled="!canUndo" @click="go(-1)" />
            <IconButton data-part="redo" :icon="Redo2" :label="t('redo')" :aria-disabled="!canRedo" @click="go(1)" />
            <IconButton
              data-part="switch-side"
              :icon="ArrowLeftRight"
              :label="t('switchSide', { name: names[nextSeat]! })"
              @click="take({ ...position, toMove: nextSeat })"
            />
            <ShareButton :place="{ cgp }" :link-to="linkTo" />
            <TextButton
              v-if="tab === 'moves'"
              data-part="submit"
              class="wf-flex-1 wf-whitespace-nowrap"
              is-primary
              :disabled="!canSubmit"
              @click="submit"
            >
              {{ t('play') }}
              <span v-if="canSubmit">
                · <span data-part="potential-score">{{ chosen?.move.score ?? laid.score }}</span>
              </span>
            </TextButton>
          </div>
          <StudyTabs v-model="tab" :tabs="tabs">
            <p v-if="notice" data-part="notice" data-kind="error" class="wf-study-notice" role="alert">{{ notice }}</p>
            <KeepAlive>
              <ScoreSheet
                v-if="tab === 'game'"
                ref="sheet"
                :tiles="studied.tileSet"
                :rules="rules ?? studied.rules"
                :own-rules="ownRules"
                :laid="draft.placements"
                :can-review="!!adviser"
                @show="showSheet"
                @review="reviewed = $event"
              />
            </KeepAlive>
            <div v-show="tab !== 'game'" class="wf-p-1.5">
              <p v-if="tab !== 'game'" class="wf-px-1 wf-font-semibold" data-part="study-status" role="status">
                {{ status }}
              </p>
              <RackField v-if="tab === 'moves' || tab === 'setup'" :position="position" :name="mover" @edit="take" />
              <template v-if="tab === 'moves'">
                <template v-if="!position.ended">
                  <p v-if="movable !== 'rack' && !laid.move" class="wf-p-1 wf-text-muted">{{ t('noRack') }}</p>
                  <MoveAdvice
                    v-if="adviser && knowsTiles(adviser, position.tileSet)"
                    :key="adviserKey!"
                    :position="position"
                    :laid="laid"
                    :names="[mover, names[nextSeat]!]"
                    :adviser="adviser"
                    :chosen="chosen"
                    @choose="chosen = $event"
                    @play="playAdvice"
                  />
                  <p v-else-if="adviser" class="wf-p-1 wf-text-muted">{{ t('unknownSet') }}</p>
                  <div class="wf-flex wf-gap-1.5 wf-p-1 *:!wf-h-9 *:wf-flex-1">
                    <TextButton data-part="pass" @click="play({ type: 'pass' })">{{ t('pass') }}</TextButton>
                    <TextButton
                      data-part="exchange"
                      :disabled="movable !== 'rack' || !mostToExchange(position.rules, game.tilesRemaining)"
                      @click="picker = { name: 'exchange' }"
                    >
                      {{ t('exchange') }}
                    </TextButton>
                  </div>
                </template>
                <p v-if="adviser?.wordList" class="wf-p-1 wf-text-xs wf-text-muted">
                  {{ t('wordList', { name: adviser.wordList }) }}
                </p>
              </template>
              <SetUpPanel
                v-else-if="tab === 'setup'"
                :position="position"
                :names="names"
                :cgp="cgp"
                @edit="take"
                @open="open"
                @clear="take(emptyPosition(position))"
              />
              <RulesChoice
                v-if="tab === 'moves' || tab === 'setup'"
                :model-value="position.rules"
                :own="ownRules"
                @update:model-value="take({ ...position, rules: $event })"
              />
              <KeepAlive>
                <WordFinder v-if="tab === 'words' && adviser" :adviser="adviser" />
              </KeepAlive>
            </div>
          </StudyTabs>
          <div v-if="tab === 'game'" ref="sideColumn" class="wf-study-turns compact:wf-hidden" />
          <div
            v-else
            class="wf-scroller [grid-area:history] compact:wf-hidden"
            role="group"
            tabindex="0"
            :aria-label="t('history')"
          >
            <TriedMoves :moves="position.moves" :names="names" />
          </div>
        </div>
        <StandaloneOverlays :standalone="standalone" @exchange="play" />
        <LiveAnnouncer :lines="lines" /> </StudyFrame
    ></KeepAlive>
  </div>
</template>
