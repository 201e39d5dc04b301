<script setup lang="ts">
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed, nextTick, onMounted, useTemplateRef, watch } from 'vue'
import { useTable } from '../../composables/table'
import { useFocusFallback } from '../../composables/useFocusFallback'
import { describeMove } from '../../locales/sentences'
import IconButton from '../common/IconButton.vue'
import TextButton from '../common/TextButton.vue'

const props = defineProps<{ index: number }>()

const { game, replay, announcer, texts } = useTable()
const { t } = texts
const bar = useTemplateRef<HTMLElement>('bar')
useFocusFallback(bar)
// After a panel has closed and let go of the focus.
onMounted(() => nextTick(() => bar.value?.focus({ preventScroll: true })))

const last = computed(() => game.current.moves.length - 1)
const steps = computed(() => [
  { icon: ChevronFirst, label: t('firstMove'), to: 0 },
  { icon: ChevronLeft, label: t('previousMove'), to: Math.max(props.index - 1, 0) },
  { icon: ChevronRight, label: t('nextMove'), to: Math.min(props.index + 1, last.value) },
  { icon: ChevronLast, label: t('latestMove'), to: last.value },
])

watch(
  () => props.index,
  (index) => {
    const position = t('replayPosition', { number: index + 1, total: last.value + 1 })
    announcer.announce(`${position}: ${describeMove(texts, game.current, game.current.moves[index]!)}`)
  },
  { immediate: true },
)
</script>

<template>
  <div ref="bar" class="wf-controls wf-replay" role="group" tabindex="-1" :aria-label="t('replay')">
    <!-- Not `disabled`, which would drop the focus at either end. -->
    <IconButton
      v-for="{ icon, label, to } in steps"
      :key="label"
      :icon="icon"
      :label="label"
      :aria-disabled="to === index"
      @click="replay.show(to)"
    />
    <TextButton data-part="back-to-game" is-primary @click="replay.stop">{{ t('backToGame') }}</TextButton>
  </div>
</template>
