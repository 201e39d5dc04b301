<script setup lang="ts">
import type { IgnoredKeyReason } from '../input/keyboard/useKeyboard'
import NoticeLine from '../ui/NoticeLine.vue'
import { useTexts } from '../ui/useTexts'

// Says why a key did nothing. It lies over any dialog, as the key may have been pressed in one.
defineProps<{ reason: IgnoredKeyReason | null }>()

const { t } = useTexts()
</script>

<template>
  <div
    class="wf-pointer-events-none wf-absolute wf-inset-x-2 wf-top-12 wf-z-[8] wf-flex wf-justify-center"
    role="status"
  >
    <NoticeLine v-if="reason" class="wf-shadow-md" kind="offline" data-kind="error" :text="t(reason)" />
  </div>
</template>
