<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { isLanguage, LANGUAGE_INFO, readGcg } from 'wordify-ui/core'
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
const adviser = useAdviser(game ?? builtInWords())

function builtInWords(): AdviserWords {
  const named = readGcg(gcg).tileSet.language
  const language = isLanguage(named) ? named : 'en'
  const { wordListName, tileSet } = LANGUAGE_INFO[language]
  return { language, wordsUrl: null, wordList: wordListName, tileSet }
}

// So that the arrow keys step at once.
const stage = useTemplateRef<HTMLElement>('stage')
onMounted(() => stage.value!.querySelector<HTMLElement>('.wordify [tabindex]')?.focus())
</script>

<template>
  <div ref="stage">
    <WordifyViewer :gcg :move :locale :theme :adviser @event="$event.type === 'step' && $emit('step', $event.move)">
      <template #actions>
        <NuxtLink to="/record" class="wf-icon-button" :aria-label="texts.recordPage.another">
          <FolderOpen :size="20" aria-hidden="true" />
        </NuxtLink>
      </template>
    </WordifyViewer>
  </div>
</template>
