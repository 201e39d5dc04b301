<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'

defineProps<{ label: string; isBusy?: boolean }>()
const emit = defineEmits<{ pick: [file: File] }>()

const picker = useTemplateRef<HTMLInputElement>('picker')

function takeFile(): void {
  const file = picker.value!.files?.[0]
  if (file) emit('pick', file)
  // So that the same file, once mended, can be chosen again.
  picker.value!.value = ''
}
</script>

<template>
  <div class="grid">
    <!-- With `accept`, iOS greys out files of a kind that it does not know. -->
    <input ref="picker" type="file" hidden @change="takeFile" />
    <ActionButton :label :icon="FolderOpen" :is-busy @click="isBusy || picker!.click()" />
  </div>
</template>
