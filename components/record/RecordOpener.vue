<script setup lang="ts">
const emit = defineEmits<{ open: [source: File | string] }>()

const texts = useTexts()
const preferences = usePreferencesStore()
const pasted = ref('')
const isChoosingList = ref(false)
</script>

<template>
  <form class="card flex w-full !max-w-xl flex-col gap-4" @submit.prevent="emit('open', pasted)">
    <h1 class="card-title">{{ texts.recordPage.title }}</h1>
    <p class="text-muted">{{ texts.recordPage.hint }}</p>
    <FileButton :label="texts.recordPage.choose" @pick="emit('open', $event)" />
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
    <ActionButton type="submit" kind="secondary" :label="texts.recordPage.open" />
    <div class="flex flex-wrap items-center justify-between gap-2">
      <NuxtLink to="/" class="py-2 underline">{{ texts.toLobby }}</NuxtLink>
      <PrimeButton class="py-2 underline" aria-haspopup="dialog" @click="isChoosingList = true">
        {{ texts.wordList.title }}
      </PrimeButton>
    </div>
    <DemoDialog v-model:visible="isChoosingList" :title="texts.wordList.title">
      <PreferenceField name="language" />
      <WordListField :language="preferences.language" />
    </DemoDialog>
  </form>
</template>
