<script setup lang="ts">
import { Compass } from '@lucide/vue'
import { TextButton } from '../../ui/buttons'
import { useWording } from '../../ui/useTexts'
import { EXPLORE_TEXTS } from './texts'

// `isBrief` leaves only the icon in a compact layout.
defineProps<{ isBrief?: boolean }>()

const say = useWording(EXPLORE_TEXTS)
</script>

<template>
  <TextButton
    data-part="explore"
    class="wf-relative wf-flex !wf-h-9 wf-items-center wf-justify-center wf-gap-1 !wf-px-2"
    :title="say('explore')"
    :aria-label="say('explore')"
  >
    <Compass class="wf-flex-none" :size="18" />
    <span :class="{ 'compact:wf-hidden': isBrief }">{{ say('explore') }}</span>
  </TextButton>
</template>
