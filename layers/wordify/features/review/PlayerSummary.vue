<script setup lang="ts">
import { computed } from 'vue'
import { summaryFor, type ReviewedTurn } from './review'
import { LinkButton } from '../../ui/buttons'
import GradeBadge from './GradeBadge.vue'
import MoveName from './MoveName.vue'
import { useReviewSentences } from './sentences'

const props = defineProps<{ name: string; seat: number; turns: readonly ReviewedTurn[] }>()
defineEmits<{ show: [index: number]; retry: [turns: ReviewedTurn[]] }>()

const { t, points, caveatOf } = useReviewSentences()
const summary = computed(() => summaryFor(props.turns, props.seat))
const figures = computed(() => {
  const { judged, found, meanLoss, bingos, missedBingos } = summary.value
  return { found: `${found}/${judged}`, meanLoss: points(meanLoss), bingos, missedBingos }
})
const unjudged = computed(() =>
  props.turns.find(({ turn, noVerdict, ranking }) => noVerdict && !ranking && turn.seat === props.seat),
)
</script>

<template>
  <div data-part="summary" class="wf-mb-2 wf-border-b wf-border-border wf-pb-2" role="group" :aria-label="name">
    <div class="wf-flex wf-min-h-8 wf-items-center wf-gap-2">
      <svg width="24" height="4" aria-hidden="true"><path d="M0 2h24" class="wf-line" :data-seat="seat" /></svg>
      <bdi translate="no" class="wf-flex-1 wf-truncate wf-text-lg wf-font-bold">{{ name }}</bdi>
      <LinkButton v-if="summary.costliest.length" data-part="try-again" @click="$emit('retry', summary.costliest)">{{
        t('retry')
      }}</LinkButton>
    </div>
    <div v-if="summary.judged" class="wf-flex wf-gap-1 wf-pb-1.5 wf-text-center wf-text-2xs wf-text-muted">
      <p
        v-for="(figure, key) in figures"
        :key="key"
        class="wf-flex wf-flex-1 wf-flex-col wf-rounded-md wf-bg-surface-raised wf-p-1"
      >
        <b class="wf-text-xl wf-text-text">{{ figure }}</b> {{ t(key) }}
      </p>
    </div>
    <button
      v-for="miss in summary.costliest"
      :key="miss.step"
      data-part="costly-turn"
      type="button"
      class="wf-advice"
      @click="$emit('show', miss.step - 1)"
    >
      <span>{{ miss.step }}</span>
      <b><MoveName :move="miss" /></b>
      <GradeBadge :turn="miss" />
    </button>
    <p v-if="unjudged" class="wf-text-xs wf-text-muted">{{ caveatOf(unjudged) }}</p>
  </div>
</template>
