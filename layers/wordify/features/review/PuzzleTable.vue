<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { computed, onMounted, toRef } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import { mostToExchange } from '../../../../core/game/rules'
import type { ReviewedTurn } from './review'
import type { Advice } from './advice'
import type { KnownTiles } from '../../../../core/languages/tileSets'
import { useDraftAnnouncements } from '../../input/useDraftAnnouncements'
import { describeProblem, labelled } from '../../locales/sentences'
import { LinkButton, TextButton } from '../../ui/buttons'
import { useTexts } from '../../ui/useTexts'
import PlayBoard from '../board/PlayBoard.vue'
import type { BoardScene } from '../board/scene'
import PlayRack from '../rack/PlayRack.vue'
import StandaloneOverlays from '../standalone/StandaloneOverlays.vue'
import { usePuzzle } from './usePuzzle'
import GradeBadge from './GradeBadge.vue'
import { useReviewSentences } from './sentences'

// Its parts go in the grid of `root`. `onSolved` gets no move from a player who gives up.
const props = defineProps<{
  root: HTMLElement
  scene: BoardScene
  turn: ReviewedTurn
  tiles: KnownTiles
  adviser: Adviser
  /** Where leaving goes. */
  leaveLabel: string
  announce: (text: string) => void
  onSolved: (move?: Advice) => void
  onLeave: () => void
}>()

const texts = useTexts()
const { t, nameOf } = useReviewSentences()
const { standalone, isJudging, feedback, submit, passOrExchange } = usePuzzle({
  ...props,
  root: toRef(props, 'root'),
})
const { input, picker } = standalone
const { tileActions } = input
const { draft } = tileActions

const status = computed(() => (draft.problem ? describeProblem(texts, draft.problem) : feedback.value))
useDraftAnnouncements(draft, texts, props.announce)
onMounted(tileActions.focusSquare)
</script>

<template>
  <PlayBoard :scene="scene" :input="input" />
  <PlayRack class="wf-place-self-center [grid-area:rack]" :input="input" />
  <div class="wf-steps wf-gap-1.5 *:wf-flex-auto *:!wf-px-1.5">
    <TextButton data-part="pass" @click="passOrExchange({ type: 'pass' })">{{ t('pass') }}</TextButton>
    <TextButton
      data-part="exchange"
      :disabled="!mostToExchange(turn.rules, turn.tilesRemaining)"
      @click="picker = { name: 'exchange' }"
    >
      {{ t('exchange') }}
    </TextButton>
    <TextButton data-part="submit" is-primary :disabled="!draft.candidates.length" @click="submit">
      {{ t('submit') }}
    </TextButton>
  </div>
  <div class="wf-scroller wf-px-3 wf-py-1.5">
    <div class="-wf-mx-1 wf-flex wf-justify-between">
      <LinkButton data-part="leave-puzzle" class="wf-flex wf-items-center wf-gap-1" @click="onLeave">
        <ArrowLeft :size="16" aria-hidden="true" />{{ leaveLabel }}
      </LinkButton>
      <LinkButton data-part="give-up" @click="onSolved()">{{ t('giveUp') }}</LinkButton>
    </div>
    <p data-part="try-result" class="wf-my-1 wf-text-lg wf-font-semibold" role="status">
      {{ status || t('findBest') }}
    </p>
    <progress
      v-if="isJudging"
      class="wf-w-full [border:revert] [accent-color:var(--wordify-accent)]"
      :aria-label="t('review')"
    />
    <p>
      {{ labelled(texts, t('movePlayed')) }}<b translate="no">{{ nameOf(turn) }}</b> <GradeBadge :turn="turn" />
    </p>
  </div>
  <StandaloneOverlays :standalone="standalone" @exchange="passOrExchange" />
</template>
