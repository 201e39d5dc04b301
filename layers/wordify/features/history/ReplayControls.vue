<script setup lang="ts">
import { nextTick, onMounted, useTemplateRef, watch } from 'vue'
import type { ClientGame } from '../../../../core/game/game'
import { describeMove, labelled } from '../../locales/sentences'
import { TextButton } from '../../ui/buttons'
import { useFocusFallback } from '../../ui/useFocusFallback'
import { useTexts } from '../../ui/useTexts'
import StepButtons from './StepButtons.vue'

const props = defineProps<{ game: ClientGame; index: number }>()
const emit = defineEmits<{ show: [index: number]; stop: []; announce: [text: string] }>()

const texts = useTexts()
const { t } = texts

const bar = useTemplateRef<HTMLElement>('bar')
useFocusFallback(bar)
// After a panel has closed and let go of the focus.
onMounted(() => nextTick(() => bar.value?.focus({ preventScroll: true })))

watch(
  () => props.index,
  (index) => {
    const position = t('replayPosition', { number: index + 1, total: props.game.moves.length })
    emit('announce', labelled(texts, position, describeMove(texts, props.game, props.game.moves[index]!)))
  },
  { immediate: true },
)
</script>

<template>
  <div ref="bar" class="wf-controls wide:wf-gap-0" role="group" tabindex="-1" :aria-label="t('replay')">
    <StepButtons :index="index" :last="game.moves.length - 1" @show="emit('show', $event)" />
    <TextButton data-part="back-to-game" is-primary @click="emit('stop')">{{ t('backToGame') }}</TextButton>
  </div>
</template>
