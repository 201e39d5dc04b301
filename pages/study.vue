<script setup lang="ts">
import { BOARD_SIZE, HOUSE_RULES, LANGUAGE_INFO, LANGUAGES, readCgp, writeCgp, type Language } from 'wordify-ui/core'

definePageMeta({ scrollToTop: false })

const locale = useLocale()
const texts = useTexts()
const theme = useChosenTheme()
const preferences = usePreferencesStore()
const router = useRouter()
const { opening, shown, pointTo } = useStudyAddress()
useHead({ title: () => `${texts.value.study} · Wordify` })

const position = computed(() => {
  try {
    return shown.value ? readCgp(shown.value) : undefined
  } catch {
    // The study board says what is wrong with it.
    return undefined
  }
})
const language = computed(() => (position.value ? languageOfTiles(position.value.tileSet) : preferences.language))
const { adviser, isSettled } = useChosenAdviser(computed(() => builtInWords(language.value)))
const isChoosing = ref(false)
const define = computed(() => serverMeanings(language.value))

// Once it is open the board stays, even while another language's list is looked for.
const isOpen = ref(false)
watch(isSettled, () => (isOpen.value ||= isSettled.value), { immediate: true })

function startWith(chosen: Language): void {
  preferences.choose({ language: chosen })
  // Given no position, the board would go back to an entered game, whose tiles may be others.
  const board = Array.from<undefined>({ length: BOARD_SIZE ** 2 })
  const { tileSet } = LANGUAGE_INFO[chosen]
  const rules = position.value?.rules ?? HOUSE_RULES
  const cgp = writeCgp({ board, racks: [[], []], scores: [0, 0], scorelessTurns: 0, tileSet, rules })
  void router.push({ hash: hashOfPosition(cgp) })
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
      :define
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
