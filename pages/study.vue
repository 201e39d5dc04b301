<script setup lang="ts">
import { LANGUAGE_INFO, LANGUAGES, readCgp, type Language } from 'wordify-ui/core'

definePageMeta({ scrollToTop: false })

const locale = useLocale()
const texts = useTexts()
const theme = useChosenTheme()
const preferences = usePreferencesStore()
const router = useRouter()
const { opening, shown, pointTo } = useStudyAddress()
useHead({ title: () => `${texts.value.study} · Wordify` })

const language = computed(() => {
  try {
    return shown.value ? languageOfTiles(readCgp(shown.value).tileSet) : preferences.language
  } catch {
    // The study board says what is wrong with it.
    return preferences.language
  }
})
const { adviser, isSettled } = useChosenAdviser(computed(() => builtInWords(language.value)))
const isChoosing = ref(false)

// Once it is open the board stays, even while another language's list is looked for.
const isOpen = ref(false)
watch(isSettled, () => (isOpen.value ||= isSettled.value), { immediate: true })

function startWith(chosen: Language): void {
  preferences.choose({ language: chosen })
  void router.push({ hash: '', force: true })
}
</script>

<template>
  <main class="felt h-dvh">
    <h1 class="sr-only">{{ texts.study }}</h1>
    <WordifyStudy
      v-if="opening && isOpen"
      :key="opening.id"
      :cgp="opening.cgp"
      :adviser
      :locale
      :theme
      :link-to="linkToPlace"
      @event="$event.type === 'position' && pointTo($event.cgp)"
    >
      <template #actions>
        <WordListButton :label="texts.studyPage.tilesAndWords" @click="isChoosing = true" />
        <HomeLink />
      </template>
    </WordifyStudy>
    <DemoDialog v-model:visible="isChoosing" :title="texts.studyPage.tilesAndWords">
      <div class="flex flex-col gap-2">
        <ChoiceField
          :model-value="language"
          :label="texts.studyPage.tiles"
          :values="LANGUAGES"
          :name-of="(code) => LANGUAGE_INFO[code].name"
          @update:model-value="startWith"
        />
        <p class="text-sm text-muted">{{ texts.studyPage.tilesHint }}</p>
      </div>
      <WordListField :language />
    </DemoDialog>
  </main>
</template>
