<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { LANGUAGE_INFO, type Language } from 'wordify-ui/core'
import type { WordListFault } from 'wordify-ui/local'

const { language, usualName } = defineProps<{
  language: Language
  /** The list that stands while none is picked, if it is not the built-in one. */
  usualName?: string
}>()

const locale = useLocale()
const texts = useTexts()
const ownLists = useOwnListsStore()
const choice = computed(() => ownLists.choiceFor(language))
const usual = computed(() => usualName ?? LANGUAGE_INFO[language].wordListName)
const isBusy = ref(false)
const refusal = shallowRef<{ fileName: string; code?: WordListFault }>()
const chooser = useTemplateRef<ComponentPublicInstance>('chooser')

onMounted(() => watch(() => language, show, { immediate: true }))

function show(): Promise<void> {
  refusal.value = undefined
  return ownLists.recall(language)
}

const size = computed(() => {
  if (!choice.value?.list) return ''
  const { words, linesLeftOut, firstLeftOut = [] } = choice.value.list
  const { wordCount, leftOut } = texts.value.wordList
  const counted = wordCount(words, words.toLocaleString(locale.value))
  if (!linesLeftOut) return counted
  const named = [...firstLeftOut.map((line) => `“${line}”`), ...(firstLeftOut.length < linesLeftOut ? ['…'] : [])]
  const summary = `${counted}, ${leftOut(linesLeftOut, linesLeftOut.toLocaleString(locale.value))}`
  return firstLeftOut.length ? `${summary} (${named.join(', ')})` : summary
})

const errorText = computed(() => {
  const { refused, causes, notLoaded } = texts.value.wordList
  if (!refusal.value) return choice.value?.storageFault && texts.value.wordList[choice.value.storageFault]
  const { fileName, code } = refusal.value
  return `${refused(fileName)} ${(code && causes[code]) ?? notLoaded}`
})

async function choose(file: File | null): Promise<void> {
  if (isBusy.value) return
  isBusy.value = true
  refusal.value = undefined
  try {
    await ownLists.choose(language, file)
  } catch (error) {
    refusal.value = { fileName: file!.name, code: (error as { code?: WordListFault }).code }
  } finally {
    isBusy.value = false
  }
}

function goBack(): void {
  // The button that has the focus is about to go.
  chooser.value!.$el.querySelector('button').focus()
  void choose(null)
}
</script>

<template>
  <div class="flex flex-col gap-3">
    <p role="status" class="rounded-xl bg-well px-4 py-3">
      <strong class="block font-display text-lg">{{ choice?.list?.name ?? usual }}</strong>
      <span class="break-words text-muted">{{ isBusy ? texts.wordList.reading : size }}</span>
    </p>
    <p v-if="errorText" role="alert" class="text-danger">{{ errorText }}</p>
    <p class="text-sm text-muted">{{ texts.wordList.hint }}</p>
    <FileButton ref="chooser" :label="texts.wordList.choose" :is-busy @pick="choose" />
    <ActionButton
      v-if="choice?.list"
      kind="secondary"
      :label="texts.wordList.goBack(usual)"
      :icon="Undo2"
      @click="goBack"
    />
  </div>
</template>
