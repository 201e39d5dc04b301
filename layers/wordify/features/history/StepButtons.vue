<script setup lang="ts">
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import { IconButton } from '../../ui/buttons'
import { useTexts } from '../../ui/useTexts'

// Steps from 0 to `last`.
const props = defineProps<{ index: number; last: number }>()
defineEmits<{ show: [index: number] }>()

const { t } = useTexts()

const steps = computed(() => [
  { icon: ChevronFirst, label: t('firstMove'), to: 0 },
  { icon: ChevronLeft, label: t('previousMove'), to: Math.max(props.index - 1, 0) },
  { icon: ChevronRight, label: t('nextMove'), to: Math.min(props.index + 1, props.last) },
  { icon: ChevronLast, label: t('latestMove'), to: props.last },
])
</script>

<template>
  <!-- Not `disabled`, which would drop the focus at either end. -->
  <IconButton
    v-for="{ icon, label, to } in steps"
    :key="label"
    :icon="icon"
    :label="label"
    :aria-disabled="to === index"
    @click="$emit('show', to)"
  />
</template>
