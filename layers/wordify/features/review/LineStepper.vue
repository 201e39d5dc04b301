<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import { IconButton } from '../../ui/buttons'
import type { Advice } from './advice'
import MoveName from './MoveName.vue'
import { useTexts } from '../../ui/useTexts'
import { REVIEW_TEXTS } from '../../locales/sets/review'

// An endgame move and those that follow it. `names` are the mover's and the other's, and `step` is the one on show.
const props = defineProps<{ move: Advice; names: readonly string[]; step?: number }>()
const emit = defineEmits<{ show: [step: number] }>()

const { t } = useTexts(REVIEW_TEXTS)

const moves = computed(() => [props.move, ...(props.move.line ?? [])])
const arrows = computed(() => [
  { icon: ChevronLeft, part: 'line-back', label: t('lineBack'), to: (props.step ?? -1) - 1 },
  { icon: ChevronRight, part: 'line-on', label: t('lineOn'), to: (props.step ?? -1) + 1 },
])
const show = (step: number): void => void (moves.value[step] && emit('show', step))
</script>

<template>
  <div data-part="line" class="wf-mt-1 wf-border-t wf-border-border" role="group" :aria-label="t('line')">
    <div class="wf-flex wf-items-center wf-pl-1">
      <p class="wf-flex-1 wf-text-xs wf-text-muted">{{ t('line') }}</p>
      <IconButton
        v-for="{ icon, part, label, to } in arrows"
        :key="part"
        :data-part="part"
        :icon="icon"
        :label="label"
        :aria-disabled="!moves[to]"
        @click="show(to)"
      />
    </div>
    <button
      v-for="(made, at) in moves"
      :key="at"
      data-part="line-move"
      type="button"
      class="wf-advice"
      :aria-pressed="at === step"
      @click="show(at)"
    >
      <span>{{ at + 1 }}</span>
      <b><MoveName :move="made" /></b>
      <bdi class="wf-max-w-[35%] wf-truncate wf-text-xs wf-text-muted" translate="no">{{ names[at % 2] }}</bdi>
      <i>{{ made.score }}</i>
    </button>
  </div>
</template>
