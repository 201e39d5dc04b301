<script setup lang="ts">
import InputText from 'primevue/inputtext'
import { computed, reactive } from 'vue'
import type { Adviser, WordQueryFault } from '../../../../core/game/adviser'
import { LinkButton, TextButton } from '../../ui/buttons'
import { useTexts } from '../../ui/useTexts'
import { meaningsContext } from './context'
import FoundWords from './FoundWords.vue'
import { WORDS_TEXTS } from '../../locales/sets/words'
import { useWordSearch } from './useWordSearch'

const props = defineProps<{ adviser: Adviser }>()

const FIELDS = {
  letters: { label: 'finderLetters', help: 'finderLettersHelp' },
  pattern: { label: 'finderPattern', help: 'finderPatternHelp' },
} as const

const texts = useTexts(WORDS_TEXTS)
const { t } = texts

const define = meaningsContext.use()
const typed = reactive({ letters: '', pattern: '' })
const query = computed(() => (`${typed.letters}${typed.pattern}`.trim() ? { ...typed } : null))
const { found, hasFailed, retry, showMore } = useWordSearch(() => props.adviser, query)

// A word's hooks are those of one list.
const adviserKey = computed(() => props.adviser && Symbol())

function describeFault(fault: WordQueryFault): string {
  const values = { ...fault, field: t(FIELDS[fault.field].label) }
  return t(fault.reason === 'tooLong' ? 'finderTooLong' : 'finderUnknownLetter', values)
}

const summary = computed(() => {
  if (hasFailed.value) return t('finderFailed')
  if (!found.value) return t(query.value ? 'finderSearching' : 'finderIntro')
  const { words, total, fault } = found.value
  if (fault) return describeFault(fault)
  if (!total) return t('finderNone')
  const values = { count: total, total: total.toLocaleString(texts.locale), shown: words.length }
  const count = t(total > words.length ? 'finderCutOff' : 'finderCount', values)
  return (props.adviser.describeWord ?? define()) && total > 1 ? `${count} ${t('finderChoose')}` : count
})
</script>

<template>
  <div data-part="word-finder" class="wf-flex wf-flex-col wf-gap-2 wf-p-1" role="search" :aria-label="t('wordFinder')">
    <div class="wf-flex wf-flex-wrap wf-gap-2">
      <label v-for="({ label, help }, field) in FIELDS" :key="field" class="wf-min-w-0 wf-flex-[1_1_8rem]">
        <b class="wf-block">{{ `${t(label)} ` }}</b>
        <InputText
          :model-value="typed[field]"
          class="wf-field wf-h-9.5 wf-rounded wf-uppercase"
          unstyled
          :data-part="`finder-${field}`"
          :invalid="found?.fault?.field === field"
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck="false"
          enterkeyhint="search"
          @update:model-value="typed[field] = $event ?? ''"
          @keydown.enter.prevent
        />
        <small class="wf-block wf-text-xs wf-text-muted">{{ t(help) }}</small>
      </label>
    </div>
    <p :class="hasFailed || found?.fault ? 'wf-text-danger' : 'wf-text-muted'">
      <span data-part="found-count" role="status">{{ summary }}</span>
      <LinkButton v-if="hasFailed" @click="retry">{{ t('finderRetry') }}</LinkButton>
    </p>
    <FoundWords
      v-if="found?.words.length"
      :key="adviserKey"
      :words="found.words"
      :adviser="adviser"
      :aria-label="summary"
    />
    <TextButton
      v-if="found && found.total > found.words.length"
      data-part="more-words"
      class="!wf-h-9"
      @click="showMore"
    >
      {{ t('showMore') }}
    </TextButton>
  </div>
</template>
