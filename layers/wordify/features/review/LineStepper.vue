<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import { IconButton } from '../../ui/buttons'
import type { Advice } from './advice'
import { scoreLine, type LineStart } from './line'
import MoveName from './MoveName.vue'
import { signed } from '../../locales/sentences'
import { lettersOf } from './letters'
import { useTexts } from '../../ui/useTexts'
import { REVIEW_TEXTS } from '../../locales/sets/review'

// An endgame move and those that follow it. `names` are the mover's and the other's, and `step` is the one on show.
const props = defineProps<{ move: Advice; start: LineStart; names: readonly string[]; step?: number }>()
const emit = defineEmits<{ show: [step: number] }>()

const { t } = useTexts(REVIEW_TEXTS)

const line = computed(() => scoreLine(props.start, props.move))
const arrows = computed(() => [
  { icon: ChevronLeft, part: 'line-back', label: t('lineBack'), to: (props.step ?? -1) - 1 },
  { icon: ChevronRight, part: 'line-on', label: t('lineOn'), to: (props.step ?? -1) + 1 },
])
const show = (step: number): void => void (line.value.turns[step] && emit('show', step))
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
        :aria-disabled="!line.turns[to]"
        @click="show(to)"
      />
    </div>
    <button
      v-for="({ move: made, player, rack }, at) in line.turns"
      :key="at"
      data-part="line-move"
      type="button"
      class="wf-advice"
      :aria-pressed="at === step"
      @click="show(at)"
    >
      <span>{{ at + 1 }}</span>
      <b class="wf-min-w-0 wf-py-0.5 wf-leading-tight">
        <!-- The score depends on a later move, so it stays in the line, but only a player who asks is shown its word. -->
        <template v-if="made.isOffensive && at && at !== step">{{ t('offensiveWord') }}</template>
        <MoveName v-else :move="made" />
        <small class="wf-flex wf-gap-2 wf-text-xs wf-font-normal wf-text-muted" translate="no">
          <bdi class="wf-truncate">{{ names[player] }}</bdi>
          <span data-part="line-rack">{{ lettersOf(rack) }}</span>
        </small>
      </b>
      <i>{{ signed(made.score) }}</i>
    </button>
    <p
      v-for="{ type, player, tiles, points } in line.adjustments"
      :key="player"
      data-part="line-adjustment"
      class="wf-advice"
    >
      <span />
      <span class="wf-min-w-0 wf-flex-1 wf-py-0.5 wf-leading-tight">
        {{ t(`${type}Line`, { letters: lettersOf(tiles) }) }}
        <bdi class="wf-block wf-truncate wf-text-xs wf-text-muted" translate="no">{{ names[player] }}</bdi>
      </span>
      <i>{{ signed(points) }}</i>
    </p>
    <p
      data-part="line-result"
      class="wf-mt-1 wf-flex wf-flex-wrap wf-items-baseline wf-gap-x-3 wf-rounded wf-bg-surface-raised wf-px-2 wf-py-1"
    >
      <span class="wf-flex-auto wf-text-xs wf-text-muted">{{ t('lineResult') }}</span>
      <span
        v-for="(score, player) in line.finalScores"
        :key="player"
        class="wf-flex wf-min-w-0 wf-gap-1"
        translate="no"
      >
        <bdi class="wf-truncate">{{ ` ${names[player]} ` }}</bdi><b>{{ score }}</b>
      </span>
    </p>
  </div>
</template>
