<script setup lang="ts">
import ScreenPlaceholder from '../../ui/ScreenPlaceholder.vue'
import { useTexts } from '../../ui/useTexts'

// It is handed the review's props, and needs one.
defineOptions({ inheritAttrs: false })
defineProps<{ error?: Error; onClose?: () => void }>()

const { t } = useTexts()
</script>

<template>
  <ScreenPlaceholder
    :text="t(error ? 'reviewUnavailable' : 'reviewLoading')"
    :has-failed="!!error"
    close-part="close-review"
    :on-close="onClose"
  />
</template>
