<script setup lang="ts">
import { ScrollText } from '@lucide/vue'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import type { GameRecord } from '../../../../core/records/record'
import { gameAt, knownRack } from '../../../../core/records/recordGame'
import { positionsOf } from '../../../../core/records/recordPositions'
import { labelled } from '../../locales/sentences'
import { IconButton } from '../../ui/buttons'
import LiveAnnouncer from '../../ui/LiveAnnouncer.vue'
import { useAnnouncer } from '../../ui/useAnnouncer'
import { useTexts } from '../../ui/useTexts'
import GameBoard from '../board/GameBoard.vue'
import type { BoardScene } from '../board/scene'
import StepButtons from '../history/StepButtons.vue'
import StillRack from '../rack/StillRack.vue'
import RecordButtons from '../record/RecordButtons.vue'
import ScorePanel from '../scores/ScorePanel.vue'
import { describeTurns } from './sentences'
import { VIEWER_TEXTS } from '../../locales/sets/viewer'
import TurnChart from './TurnChart.vue'
import TurnDetails from './TurnDetails.vue'
import TurnList from './TurnList.vue'
import { useStepping } from './useStepping'

// `shown` is how many turns are on show. `show` may ask for a number past either end.
const props = defineProps<{ record: GameRecord; shown: number }>()
const emit = defineEmits<{ show: [turns: number] }>()

const texts = useTexts(VIEWER_TEXTS)
const { t } = texts
const show = (turns: number): void => emit('show', turns)

const positions = computed(() => positionsOf(props.record))
const scores = computed(() => positions.value.map((position) => position.scores))
const turns = computed(() => describeTurns(texts, props.record, positions.value))

const described = computed(() => turns.value[props.shown - 1])
const game = computed(() => gameAt(props.record, positions.value, props.shown))
const sentence = computed(() => described.value?.sentence ?? t('startOfGame'))
const position = computed(() => t('turnPosition', { number: props.shown, total: turns.value.length }))
const scene = computed((): BoardScene => {
  const turn = described.value?.turn
  return {
    layout: props.record.rules.boardLayout.flat(),
    board: game.value.board,
    lastMove: turn?.type === 'boardMove' ? turn : undefined,
    needsCoordinates: true,
  }
})

// A compact layout has room for the history or the turn's details, not both.
const isHistoryOpen = shallowRef(false)
const onKeydown = useStepping(useTemplateRef('board'), () => props.shown, show)

const remarks = computed(() => [described.value?.warning, described.value?.turn.note].filter(Boolean).join(' '))
const announcer = useAnnouncer()
watch(
  () => props.shown,
  () => announcer.announce(labelled({ t }, position.value, `${sentence.value}. ${remarks.value}`)),
)
</script>

<template>
  <div class="wf-frame" tabindex="-1" @keydown="onKeydown">
    <div class="wf-viewer-layout">
      <ScorePanel class="wf-scores" :game="game" :hides-bag="!record.tileSet.counts" hides-presence />
      <GameBoard ref="board" :scene="scene" />
      <StillRack
        :tiles="described ? knownRack(described.turn) : []"
        :label="described ? t('rackOf', { name: described.name }) : sentence"
      />
      <div class="wf-steps" role="group" :aria-label="t('replay')">
        <StepButtons :index="shown" :last="turns.length" @show="show" />
        <span class="wf-flex-1 wf-whitespace-nowrap wf-text-xs wf-text-muted" :title="position">
          {{ shown }}/{{ turns.length }}
        </span>
        <slot />
        <IconButton
          data-part="open-history"
          class="aria-pressed:wf-bg-hover wide:wf-hidden"
          :icon="ScrollText"
          :label="t('history')"
          :aria-pressed="isHistoryOpen"
          @click="isHistoryOpen = !isHistoryOpen"
        />
        <RecordButtons :scene="scene" :players="game.players" :record="() => record" />
      </div>
      <TurnChart
        v-if="turns.length"
        :scores="scores"
        :names="record.players.map(({ name }) => name)"
        :shown="shown"
        :position="position"
        @show="show"
      />
      <TurnDetails
        :class="{ 'compact:wf-hidden': isHistoryOpen }"
        :record="record"
        :game="game"
        :shown="shown"
        :sentence="sentence"
        :warning="described?.warning"
        ><slot name="offer"
      /></TurnDetails>
      <TurnList
        class="wide:[grid-area:history]"
        :class="{ 'compact:wf-hidden': !isHistoryOpen }"
        :turns="turns"
        :shown="shown"
        @show="show"
      />
    </div>
    <LiveAnnouncer :lines="announcer.lines.value" />
  </div>
</template>
