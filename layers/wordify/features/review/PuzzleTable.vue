<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { computed, onMounted, toRef } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import type { ReviewedTurn } from './review'
import type { Advice } from './advice'
import type { KnownTiles } from '../../../../core/languages/tileSets'
import { useDraftSpeech } from '../../input/useDraftSpeech'
import { describeProblem } from '../../locales/sentences'
import { LinkButton, TextButton } from '../../ui/buttons'
import { useTexts } from '../../ui/useTexts'
import PlayBoard from '../board/PlayBoard.vue'
import type { BoardScene } from '../board/scene'
import ExchangePicker from '../controls/ExchangePicker.vue'
import BlankPicker from '../rack/BlankPicker.vue'
import DraggedTile from '../rack/DraggedTile.vue'
import PlayRack from '../rack/PlayRack.vue'
import { usePuzzle } from './usePuzzle'
import GradeBadge from './GradeBadge.vue'
import { useReviewWording } from './wording'

// Its parts go in the grid of `root`. `onSolved` gets no move from a player who gives up.
const props = defineProps<{
  root: HTMLElement
  scene: BoardScene
  turn: ReviewedTurn
  tiles: KnownTiles
  adviser: Adviser
  announce: (text: string) => void
  onSolved: (move?: Advice) => void
  onLeave: () => void
}>()

const texts = useTexts()
const { t, say, nameOf } = useReviewWording()
const { input, blankId, isExchanging, isJudging, feedback, submit, exchange, pass } = usePuzzle({
  ...props,
  root: toRef(props, 'root'),
})
const { hand } = input
const { draft } = hand

const status = computed(() => (draft.problem ? describeProblem(texts, draft.problem) : feedback.value))
useDraftSpeech(draft, texts, props.announce)
onMounted(hand.focusSquare)
</script>

<template>
  <PlayBoard :scene="scene" :input="input" />
  <PlayRack class="wf-place-self-center [grid-area:rack]" :input="input" />
  <div class="wf-steps wf-gap-1.5 *:wf-flex-auto *:!wf-px-1.5">
    <TextButton data-part="pass" @click="pass">{{ t('pass') }}</TextButton>
    <TextButton data-part="exchange" :disabled="!turn.tilesRemaining" @click="isExchanging = true">
      {{ t('exchange') }}
    </TextButton>
    <TextButton data-part="submit" is-primary :disabled="!draft.candidates.length" @click="submit">
      {{ t('submit') }}
    </TextButton>
  </div>
  <div class="wf-scroller wf-px-3 wf-py-1.5">
    <div class="-wf-mx-1 wf-flex wf-justify-between">
      <LinkButton data-part="leave-puzzle" class="wf-flex wf-items-center wf-gap-1" @click="onLeave">
        <ArrowLeft :size="16" aria-hidden="true" />{{ say('summary') }}
      </LinkButton>
      <LinkButton data-part="give-up" @click="onSolved()">{{ say('giveUp') }}</LinkButton>
    </div>
    <p data-part="try-result" class="wf-my-1 wf-text-lg wf-font-semibold" role="status">
      {{ status || say('findBest') }}
    </p>
    <progress v-if="isJudging" class="wf-w-full" :aria-label="say('review')" />
    <p>
      {{ say('movePlayed') }}: <b translate="no">{{ nameOf(turn) }}</b> <GradeBadge :turn="turn" />
    </p>
  </div>
  <BlankPicker v-if="blankId" :tile-id="blankId" :hand="hand" :tiles="tiles" @close="blankId = undefined" />
  <ExchangePicker
    v-if="isExchanging"
    :draft="draft"
    :tiles="tiles"
    :in-bag="turn.tilesRemaining"
    @exchange="exchange"
    @close="isExchanging = false"
  />
  <DraggedTile :drag="input.drag" />
</template>
