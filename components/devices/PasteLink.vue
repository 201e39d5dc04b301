<script setup lang="ts">
import { ClipboardPaste } from '@lucide/vue'

// An installed app has no address bar, and on an iPhone none of the browser's games.

const texts = useTexts()
const router = useRouter()
const text = ref('')
const isRefused = ref(false)
const fieldId = useId()
const problemId = useId()
watch(text, () => (isRefused.value = false))

function open(): void {
  const path = pathOfPastedLink(text.value, location.host)
  isRefused.value = !path
  if (path) void router.push(path)
}
</script>

<template>
  <form class="card flex flex-wrap items-center gap-x-[14px] gap-y-2 !p-[16px]" @submit.prevent="open">
    <label :for="fieldId" class="flex items-center gap-[14px] font-display text-lg font-bold leading-snug">
      <IconTile :icon="ClipboardPaste" />{{ texts.devices.paste }}
    </label>
    <div class="flex min-w-0 grow basis-64 gap-2">
      <TextField
        :id="fieldId"
        v-model="text"
        inputmode="url"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        :placeholder="texts.devices.pasteHint"
        :aria-invalid="isRefused"
        :aria-describedby="isRefused ? problemId : undefined"
      />
      <ActionButton type="submit" kind="secondary" :label="texts.devices.openLink" />
    </div>
    <p v-if="isRefused" :id="problemId" role="alert" class="w-full font-semibold">{{ texts.devices.notALink }}</p>
  </form>
</template>
