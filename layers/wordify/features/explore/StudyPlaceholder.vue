<script setup lang="ts">
import ScreenPlaceholder from '../../ui/ScreenPlaceholder.vue'
import { useTexts } from '../../ui/useTexts'
import { EXPLORE_TEXTS } from '../../locales/sets/explore'

// It is handed the study's props, and needs one.
defineOptions({ inheritAttrs: false })
defineProps<{ error?: Error; onBack?: () => void }>()

const { t } = useTexts(EXPLORE_TEXTS)
</script>

<template>
  <ScreenPlaceholder
    :text="t(error ? 'exploreUnavailable' : 'exploreLoading')"
    :has-failed="!!error"
    close-part="close-study"
    :on-close="onBack"
  />
</template>
