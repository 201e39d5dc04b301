<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { readGcg } from 'wordify-ui/core'
import { LANGUAGES } from '#shared/games'

// One record, which `readGcg` takes. Another needs another key, as it may need another language's words.
const { gcg, wordsUrl = null } = defineProps<{ gcg: string; move?: string; wordsUrl?: string | null }>()
defineEmits<{ step: [move: number] }>()

const locale = useLocale()
const words = useRecordTexts()
const { tileSet } = readGcg(gcg)
const adviser = useAdviser({ language: LANGUAGES.find((known) => known === tileSet.language) ?? 'en', wordsUrl })

// So that the arrow keys step at once.
const stage = useTemplateRef<HTMLElement>('stage')
onMounted(() => stage.value!.querySelector<HTMLElement>('.wordify [tabindex]')?.focus())
</script>

<template>
  <div ref="stage">
    <WordifyViewer :gcg :move :locale :adviser @event="$event.type === 'step' && $emit('step', $event.move)">
      <template #actions>
        <NuxtLink to="/record" class="wf-icon-button" :aria-label="words.another" :title="words.another">
          <FolderOpen :size="20" aria-hidden="true" />
        </NuxtLink>
      </template>
    </WordifyViewer>
  </div>
</template>
