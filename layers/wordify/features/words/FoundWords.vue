<script setup lang="ts">
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import { meaningsContext } from './context'
import WordDetails from './WordDetails.vue'

// The list is one stop for Tab, and the arrows move within it.
const props = defineProps<{ words: readonly string[]; adviser: Adviser }>()

const define = meaningsContext.use()
const hasDetails = computed(() => !!(props.adviser.describeWord ?? define()))
const list = useTemplateRef<HTMLElement>('list')
const chosen = shallowRef<string>()
const tabStop = shallowRef(0)

watch(
  () => props.words,
  async (words, before = []) => {
    const isNextPage = before.length && words.length > before.length && before.every((word, at) => word === words[at])
    // The button that asked for the page may have gone.
    if (isNextPage && !document.activeElement?.matches('input')) {
      await nextTick()
      return list.value?.querySelectorAll<HTMLElement>('[data-part=found-word]')[before.length]?.focus()
    }
    tabStop.value = 0
    chosen.value = words.length === 1 ? words[0] : undefined
  },
  { immediate: true },
)

function moveFocus(event: KeyboardEvent): void {
  const [at, last] = [tabStop.value, props.words.length - 1]
  const to = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: last }[
    event.key
  ]
  if (to === undefined) return
  event.preventDefault()
  event.stopPropagation()
  list.value!.querySelectorAll('button')[to]?.focus()
}
</script>

<template>
  <div ref="list" class="wf-flex wf-flex-wrap wf-gap-1" role="toolbar" @keydown="moveFocus">
    <template v-for="(word, at) in words" :key="word">
      <button
        type="button"
        data-part="found-word"
        class="wf-min-h-7.5 wf-min-w-10 wf-rounded wf-border wf-px-2 wf-font-semibold hover:wf-bg-hover"
        :class="word === chosen ? 'wf-border-accent wf-text-accent' : 'wf-border-border'"
        translate="no"
        :tabindex="at === tabStop ? 0 : -1"
        :aria-expanded="hasDetails ? word === chosen : undefined"
        @focus="tabStop = at"
        @click="chosen = word === chosen ? undefined : word"
      >
        {{ word }}
      </button>
      <div v-if="word === chosen && hasDetails" class="wf-w-full" role="status">
        <WordDetails :word="word" :adviser="adviser" />
      </div>
    </template>
  </div>
</template>
