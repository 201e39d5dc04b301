<script setup lang="ts">
import ScreenPlaceholder from '../../ui/ScreenPlaceholder.vue'
import { useWording } from '../../ui/useTexts'
import { EXPLORE_TEXTS } from './texts'

// It is handed the study's props, and needs one.
defineOptions({ inheritAttrs: false })
defineProps<{ error?: Error; onBack?: () => void }>()

const say = useWording(EXPLORE_TEXTS)
</script>

<template>
  <ScreenPlaceholder
    :text="say(error ? 'exploreUnavailable' : 'exploreLoading')"
    :has-failed="!!error"
    close-part="close-study"
    :on-close="onBack"
  />
</template>
