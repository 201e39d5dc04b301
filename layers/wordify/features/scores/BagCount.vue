<script setup lang="ts">
import { PlainButton } from '../../ui/buttons'
import { useTexts } from '../../ui/useTexts'

defineProps<{ count: number; isButton?: boolean }>()
defineEmits<{ open: [] }>()

const LOOK = `wf-flex wf-flex-none wf-items-baseline wf-justify-center wf-gap-x-1.5 wf-border-t wf-border-border wf-p-2
  wf-text-lg wf-font-bold -wf-outline-offset-2 strip:wf-flex-col strip:wf-items-center strip:wf-rounded-lg
  strip:wf-border-0 strip:wf-py-0 strip:wf-pl-1 strip:wf-pr-0 strip:[--wf-caption:10px]`

const { t } = useTexts()
</script>

<template>
  <PlainButton
    v-if="isButton"
    data-part="tiles-remaining"
    class="hover:wf-bg-hover"
    :class="LOOK"
    aria-haspopup="dialog"
    :data-caption="t('inBag')"
    :aria-label="`${t('tilesInBag', { count })}. ${t('unseen')}`"
    :title="t('unseen')"
    @click="$emit('open')"
  >
    {{ count }}
  </PlainButton>
  <p v-else data-part="tiles-remaining" :class="LOOK" :data-caption="t('inBag')">{{ count }}</p>
</template>
