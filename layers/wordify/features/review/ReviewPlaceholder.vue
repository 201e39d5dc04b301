<script setup lang="ts">
import ScreenPlaceholder from '../../ui/ScreenPlaceholder.vue'
import { useReviewWording } from './wording'

// It is handed the review's props, and needs one.
defineOptions({ inheritAttrs: false })
defineProps<{ error?: Error; onClose?: () => void }>()

const { say } = useReviewWording()
</script>

<template>
  <ScreenPlaceholder
    :text="say(error ? 'reviewUnavailable' : 'reviewLoading')"
    :has-failed="!!error"
    close-part="close-review"
    :on-close="onClose"
  />
</template>
