<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'

const emit = defineEmits<{ open: [source: File | string | undefined] }>()

const texts = useTexts()
const picker = useTemplateRef<HTMLInputElement>('picker')
const pasted = ref('')

function takeFile(): void {
  emit('open', picker.value!.files?.[0])
  // So that the same file, once mended, can be chosen again.
  picker.value!.value = ''
}
</script>

<template>
  <form class="card flex w-full !max-w-xl flex-col gap-4" @submit.prevent="emit('open', pasted)">
    <h1 class="card-title">{{ texts.recordPage.title }}</h1>
    <p class="text-muted">{{ texts.recordPage.hint }}</p>
    <!-- With `accept`, iOS greys out files of a kind that it does not know. -->
    <input ref="picker" type="file" hidden @change="takeFile" />
    <ActionButton :label="texts.recordPage.choose" :icon="FolderOpen" @click="picker!.click()" />
    <label class="flex flex-col gap-1 font-semibold">
      {{ texts.recordPage.paste }}
      <PrimeTextarea
        v-model="pasted"
        class="rounded-xl border border-edge bg-field p-3 font-mono font-normal text-ink placeholder:text-muted"
        rows="5"
        spellcheck="false"
        autocapitalize="off"
        :placeholder="'#player1 ann Ann\n#player2 bo Bo\n>ann: AEHLLOW 8D HELLO +24 24'"
      />
    </label>
    <slot />
    <div class="flex flex-wrap items-center justify-between gap-2">
      <NuxtLink to="/" class="py-2 underline">{{ texts.toLobby }}</NuxtLink>
      <ActionButton type="submit" kind="secondary" class="min-w-28" :label="texts.recordPage.open" />
    </div>
  </form>
</template>
