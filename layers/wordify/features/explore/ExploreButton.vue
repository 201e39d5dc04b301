<script setup lang="ts">
import { Compass } from '@lucide/vue'
import { TextButton } from '../../ui/buttons'
import { useTexts } from '../../ui/useTexts'
import { EXPLORE_TEXTS } from '../../locales/sets/explore'

// `isBrief` leaves only the icon in a compact layout.
defineProps<{ isBrief?: boolean }>()

const { t } = useTexts(EXPLORE_TEXTS)
</script>

<template>
  <TextButton
    data-part="explore"
    class="wf-relative wf-flex !wf-h-9 wf-items-center wf-justify-center wf-gap-1 !wf-px-2"
    :title="t('explore')"
    :aria-label="t('explore')"
  >
    <Compass class="wf-flex-none" :size="18" />
    <span :class="{ 'compact:wf-hidden': isBrief }">{{ t('explore') }}</span>
  </TextButton>
</template>
