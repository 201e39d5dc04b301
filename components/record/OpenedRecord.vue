<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { readGcg } from 'wordify-ui/core'
import type { AdviserWords } from '../../composables/useAdviser'

// One record, which `readGcg` takes. Another needs another key, as it may need another language's words.
const { gcg, game } = defineProps<{
  gcg: string
  move?: string
  /** The server's game that it records, whose words may be a club's. */
  game?: AdviserWords
}>()
defineEmits<{ step: [move: number] }>()

const locale = useLocale()
const texts = useTexts()
const theme = useChosenTheme()
const usual = game ?? builtInWords(languageOfTiles(readGcg(gcg).tileSet))
const { adviser } = useChosenAdviser(usual)
const define = serverMeanings(usual.language)
const isChoosingList = ref(false)

// So that the arrow keys step at once.
const stage = useTemplateRef<HTMLElement>('stage')
onMounted(() => stage.value!.querySelector<HTMLElement>('.wordify [tabindex]')?.focus())
</script>

<template>
  <div ref="stage">
    <WordifyViewer
      :gcg
      :move
      :locale
      :theme
      :adviser
      :define
      :link-to="linkToPlace"
      @event="$event.type === 'step' && $emit('step', $event.move)"
    >
      <template #actions>
        <WordListButton :label="texts.wordList.title" @click="isChoosingList = true" />
        <NuxtLink to="/record" class="wf-icon-button" :aria-label="texts.recordPage.another">
          <FolderOpen :size="20" aria-hidden="true" />
        </NuxtLink>
      </template>
    </WordifyViewer>
    <DemoDialog v-model:visible="isChoosingList" :title="texts.wordList.title">
      <WordListField :language="usual.language" :usual-name="usual.wordList" />
    </DemoDialog>
  </div>
</template>
