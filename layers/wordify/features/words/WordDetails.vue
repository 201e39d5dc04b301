<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed, watch } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import { useTexts } from '../../ui/useTexts'
import { WORDS_TEXTS } from '../../locales/sets/words'

// A word's hooks and meanings, or nothing if the adviser cannot tell. `isHooksOnly` is for below a definition.
const props = defineProps<{ word: string; adviser: Adviser; isHooksOnly?: boolean }>()
const emit = defineEmits<{ shown: [] }>()

const { t } = useTexts(WORDS_TEXTS)

const described = computedAsync(async () => {
  const { word, adviser } = props
  const description = await adviser.describeWord?.(word).catch(() => null)
  return description && { ...description, word }
})
watch(described, () => emit('shown'), { flush: 'post' })
const sides = computed(() => ({ hooksBefore: described.value?.frontHooks, hooksAfter: described.value?.backHooks }))
</script>

<template>
  <div
    v-if="described?.word === word"
    data-part="word-details"
    class="wf-select-text wf-rounded-sm wf-border-l-[3px] wf-border-tile-edge wf-bg-surface-raised wf-px-2 wf-py-1 wf-text-[0.93em]"
  >
    <div class="wf-flex wf-flex-wrap wf-gap-x-3">
      <b v-if="!isHooksOnly" translate="no">{{ `${word} ` }}</b>
      <span v-for="(hooks, side) in sides" :key="side" data-part="hooks" class="wf-text-muted">
        {{ t(side) }}
        <b v-if="hooks?.length" class="wf-text-accent [word-spacing:0.2em]" translate="no">{{
          `${hooks.join(' ')} `
        }}</b>
        <template v-else>{{ `${t('noHooks')} ` }}</template>
      </span>
    </div>
    <div v-for="(meaning, at) in isHooksOnly ? [] : described.meanings" :key="at" data-part="meaning">
      <i class="wf-text-muted">{{ meaning.partOfSpeech }}</i> {{ meaning.definition }}
    </div>
  </div>
</template>
