<script setup lang="ts">
import { Check, Copy, Share2 } from '@lucide/vue'
import { useClipboard, useShare } from '@vueuse/core'

const { url } = defineProps<{ label: string; url: string }>()

const texts = useTexts()
const inputId = useId()
// `legacy` lets it work over plain HTTP, as on a home network.
const { copy, copied } = useClipboard({ legacy: true })
const { share, isSupported: canShare } = useShare()

function shareLink(): void {
  // It rejects when the sheet is dismissed.
  share({ title: 'Wordify', url }).catch(() => {})
}
</script>

<template>
  <div>
    <label :for="inputId" class="mb-1 block font-semibold">{{ label }}</label>
    <div class="flex flex-wrap gap-2">
      <TextField
        :id="inputId"
        :model-value="url"
        readonly
        class="flex-[99] basis-48"
        @focus="($event.target as HTMLInputElement).select()"
      />
      <div class="flex flex-auto flex-wrap gap-2 *:flex-auto">
        <ActionButton
          :label="copied ? texts.copied : texts.copy"
          :aria-label="`${copied ? texts.copied : texts.copy}: ${label}`"
          :icon="copied ? Check : Copy"
          @click="copy(url)"
        />
        <ActionButton
          v-if="canShare"
          kind="secondary"
          :label="texts.share"
          :aria-label="`${texts.share}: ${label}`"
          :icon="Share2"
          @click="shareLink"
        />
      </div>
    </div>
  </div>
</template>
