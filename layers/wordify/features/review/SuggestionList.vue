<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import { IconButton } from '../../ui/buttons'
import WordDetails from '../words/WordDetails.vue'
import { isSameMove, type Advice } from './advice'
import MoveName from './MoveName.vue'
import { useReviewSentences } from './sentences'

// The best moves, and after them the one played if it is not among them. With an `adviser`, the words of the chosen
// move are described below them. With `onPlay`, each move has a button that plays it.
const props = defineProps<{
  moves: readonly Advice[]
  played?: Advice | null
  chosen?: Advice
  adviser?: Adviser
  onPlay?: (move: Advice) => void
}>()
/** Choosing the chosen move again chooses none. */
defineEmits<{ choose: [move?: Advice] }>()

const { t, cellsOf, nameOf } = useReviewSentences()

const rows = computed(() =>
  [...new Set([...props.moves, props.played ?? []].flat())].map((move) => ({
    move,
    cells: cellsOf(move),
    isChosen: !!props.chosen && isSameMove(move, props.chosen),
  })),
)
const words = computed(() => new Set(rows.value.find(({ isChosen }) => isChosen)?.move.words))
</script>

<template>
  <div class="wf-suggestions">
    <p class="wf-advice !wf-min-h-4 wf-text-xs wf-text-muted" :class="onPlay && '!wf-pr-[34px]'" aria-hidden="true">
      <b />
      <span class="wf-figures">
        <i v-for="(_, column) in rows[0]?.cells" :key="column">{{ t(column) }}</i>
      </span>
    </p>
    <div v-for="({ move, cells, isChosen }, at) in rows" :key="at" class="wf-flex wf-items-center">
      <button
        type="button"
        class="wf-advice"
        :data-part="moves[at] ? 'suggestion' : 'played-move'"
        :aria-pressed="isChosen"
        @click="$emit('choose', isChosen ? undefined : move)"
      >
        <span>{{ move.rank ?? '–' }}</span>
        <b>
          <MoveName class="wf-mr-1" :move="move" />
          <small v-if="move === played" class="wf-inline-block wf-text-xs wf-font-normal wf-text-accent">
            {{ t('movePlayed') }}</small
          >
        </b>
        <span class="wf-figures">
          <i v-for="(cell, column) in cells" :key="column" translate="no">
            <span class="wf-sr-only">{{ `${t(column)} ` }}</span>
            <span :data-part="column === 'winChance' ? 'win-chance' : undefined">{{ `${cell} ` }}</span>
          </i>
        </span>
      </button>
      <IconButton
        v-if="onPlay"
        class="!wf-size-7.5 wf-flex-none"
        data-part="play-suggestion"
        :icon="Play"
        :label="t('playSuggestion', { move: nameOf(move) })"
        @click="onPlay(move)"
      />
    </div>
    <div v-if="adviser" aria-live="polite">
      <WordDetails v-for="word in words" :key="word" class="wf-mt-1" :word="word" :adviser="adviser" />
    </div>
  </div>
</template>
