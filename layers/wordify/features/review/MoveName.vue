<script setup lang="ts">
import { computed } from 'vue'
import type { NamedMove } from './advice'
import { useReviewSentences } from './sentences'

const props = defineProps<{ move: NamedMove }>()

const { t, nameOf } = useReviewSentences()

/** Every second one is a blank's letter. Lower case alone is easily missed, and an l passes for an I. */
const pieces = computed(() => (props.move.play ? nameOf(props.move).split(/(\p{Ll}+)/u) : [nameOf(props.move)]))
</script>

<template>
  <span translate="no">
    <template v-for="(piece, at) in pieces" :key="at">
      <u
        v-if="at % 2"
        class="wf-text-accent wf-underline-offset-2"
        :title="t('blankAs', { letter: piece.toUpperCase() })"
        >{{ piece }}</u
      >
      <template v-else>{{ piece }}</template>
    </template>
  </span>
</template>
