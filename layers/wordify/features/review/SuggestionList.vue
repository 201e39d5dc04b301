<script setup lang="ts">
import { computed } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import WordDetails from '../words/WordDetails.vue'
import { isSameMove, type Advice } from './advice'
import MoveName from './MoveName.vue'
import { useReviewWording } from './wording'

// The best moves, and after them the one played if it is not among them. With an `adviser`, the words of the chosen
// move are described below them.
const props = defineProps<{ moves: readonly Advice[]; played?: Advice | null; chosen?: Advice; adviser?: Adviser }>()
/** Choosing the chosen move again chooses none. */
defineEmits<{ choose: [move?: Advice] }>()

const { say, cellsOf } = useReviewWording()

const rows = computed(() =>
  [...new Set([...props.moves, props.played ?? []].flat())].map((move) => ({
    move,
    cells: cellsOf(move),
    isChosen: !!props.chosen && isSameMove(move, props.chosen),
  })),
)
</script>

<template>
  <div class="wf-suggestions">
    <p class="wf-advice !wf-min-h-4 wf-text-xs wf-text-muted" aria-hidden="true">
      <b />
      <span class="wf-figures">
        <i v-for="(_, column) in rows[0]?.cells" :key="column">{{ say(column) }}</i>
      </span>
    </p>
    <button
      v-for="({ move, cells, isChosen }, at) in rows"
      :key="at"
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
          {{ say('movePlayed') }}</small
        >
      </b>
      <span class="wf-figures">
        <i v-for="(cell, column) in cells" :key="column" translate="no">
          <span class="wf-sr-only">{{ `${say(column)} ` }}</span>
          <span :data-part="column === 'winChance' ? 'win-chance' : undefined">{{ `${cell} ` }}</span>
        </i>
      </span>
    </button>
    <div v-if="adviser" aria-live="polite">
      <WordDetails v-for="word in new Set(chosen?.words)" :key="word" class="wf-mt-1" :word="word" :adviser="adviser" />
    </div>
  </div>
</template>
