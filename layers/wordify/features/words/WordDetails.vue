<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed, watch } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import { useTexts } from '../../ui/useTexts'
import { WORDS_TEXTS } from '../../locales/sets/words'
import { meaningsContext } from './context'
import HostMeanings from './HostMeanings.vue'
import MeaningList from './MeaningList.vue'

// A word's hooks and meanings, or nothing if nobody can tell. `isHooksOnly` is for below a definition.
const props = defineProps<{ word: string; adviser: Adviser; isHooksOnly?: boolean }>()
const emit = defineEmits<{ shown: [] }>()

const { t } = useTexts(WORDS_TEXTS)

const define = meaningsContext.use()
const asksHost = computed(() => !props.isHooksOnly && !!define())

const latest = computedAsync(async () => {
  const { word, adviser } = props
  const description = await adviser.describeWord?.(word).catch(() => null)
  return description && { ...description, word }
})
const described = computed(() => (latest.value?.word === props.word ? latest.value : null))
watch(described, () => emit('shown'), { flush: 'post' })
const sides = computed(
  () => described.value && { hooksBefore: described.value.frontHooks, hooksAfter: described.value.backHooks },
)
</script>

<template>
  <div
    v-if="described || asksHost"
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
    <HostMeanings v-if="asksHost" data-part="word-card" :word="word" :fallback="described?.meanings" is-judged />
    <MeaningList v-else-if="described && !isHooksOnly" :meanings="described.meanings" />
  </div>
</template>
