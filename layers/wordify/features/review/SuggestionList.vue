<script setup lang="ts">
import type { Verdict } from './review'
import type { Advice } from './advice'
import { COLUMNS, useReviewWording } from './wording'

// The best moves, and after them the one played if it is not among them.
defineProps<{ verdict: Verdict; chosen?: Advice }>()
defineEmits<{ choose: [advice: Advice] }>()

const { say, nameOf, cellsOf } = useReviewWording()
</script>

<template>
  <p class="wf-advice !wf-min-h-6 wf-text-xs wf-text-muted" aria-hidden="true">
    <b />
    <span class="wf-figures">
      <i v-for="column in COLUMNS" :key="column">{{ say(column) }}</i>
    </span>
  </p>
  <button
    v-for="(advice, at) in new Set([...verdict.best, verdict.played])"
    :key="at"
    type="button"
    class="wf-advice"
    :data-part="verdict.best[at] ? 'suggestion' : 'played-move'"
    :aria-pressed="advice === chosen"
    @click="$emit('choose', advice)"
  >
    <span>{{ advice.rank }}</span>
    <b>
      <span translate="no">{{ nameOf(advice) }}</span>
      <small v-if="advice === verdict.played" class="wf-ml-1 wf-inline-block wf-text-xs wf-font-normal wf-text-accent">
        {{ say('movePlayed') }}</small
      >
    </b>
    <span class="wf-figures">
      <i v-for="(cell, column) in cellsOf(advice)" :key="column" translate="no"
        ><span class="wf-sr-only">{{ say(COLUMNS[column]!) }}</span> {{ cell }}</i
      >
    </span>
  </button>
</template>
