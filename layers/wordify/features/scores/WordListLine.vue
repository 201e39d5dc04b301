<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { WordListSize } from '../../../../core/game/wordListSize'
import { useTexts } from '../../ui/useTexts'

const props = defineProps<{ name: string; size?: WordListSize | Promise<WordListSize | null> | null }>()

const texts = useTexts()
const { t } = texts
const counted = (count: number): { count: number; number: string } => ({
  count,
  number: count.toLocaleString(texts.locale),
})
const known = shallowRef<WordListSize | null>()
watch(
  () => props.size,
  async (size) => {
    known.value = size instanceof Promise ? null : size
    const awaited = await size
    if (size === props.size) known.value = awaited
  },
  { immediate: true },
)

const text = computed(() => {
  const parts = [t('wordList', { name: props.name })]
  if (known.value) parts.push(t('wordCount', counted(known.value.words)))
  if (known.value?.linesLeftOut) {
    const label = t('linesLeftOut', counted(known.value.linesLeftOut))
    const lines = known.value.firstLeftOut?.map((line) => `“${line}”`) ?? []
    const more = lines.length < known.value.linesLeftOut ? '…' : ''
    parts.push(lines.length ? t('labelled', { label, text: lines.join(', ') + more }) : label)
  }
  return parts.join(' · ')
})
</script>

<template>
  <p
    data-part="word-list"
    class="wf-break-words wf-px-2 wf-pb-1.5 wf-text-center wf-text-xs wf-text-muted strip:wf-hidden"
  >
    {{ text }}
  </p>
</template>
