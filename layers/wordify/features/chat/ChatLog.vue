<script setup lang="ts">
import { until } from '@vueuse/core'
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import { DEFINITIONS_PER_WORD, type ChatEntry } from '../../../../core/game/chat'
import { LinkButton } from '../../ui/buttons'
import { useScrollToEnd } from '../../ui/useScrollToEnd'
import { useTexts } from '../../ui/useTexts'
import HostMeanings from '../words/HostMeanings.vue'
import ChatLine from './ChatLine.vue'
import { chatContext } from './context'
import LookUpHooks from './LookUpHooks.vue'
import UnsentLine from './UnsentLine.vue'

defineProps<{ hint: string; isDictionary?: boolean }>()

/** However long the chat, only one page of it is in the document. */
const PAGE_SIZE = 100

const { chat, status, overlays, recalled, sources, fetchEarlier } = chatContext.use()
const texts = useTexts()
const list = useTemplateRef<HTMLElement>('list')

/** Where the page on show ends, or `null` to follow the newest messages. */
const pageEnd = shallowRef<number | null>(null)
const page = computed(() => {
  const { entries } = chat.log
  const end = Math.min(pageEnd.value ?? Infinity, entries.length)
  const start = Math.max(0, end - PAGE_SIZE)
  return { start, end, entries: entries.slice(start, end), hasLater: end < entries.length }
})
const unsent = computed(() => chat.outbox.filter(({ stage }) => stage !== 'accepted'))

const isSenseOf = (word: string, entry?: ChatEntry): boolean => entry?.type === 'definition' && entry.word === word

async function turnPage(direction: -1 | 1, end = page.value.end + direction * PAGE_SIZE): Promise<void> {
  pageEnd.value = end < chat.log.entries.length ? end : null
  await nextTick()
  list.value!.focus({ preventScroll: true })
  list.value!.scrollTop = direction < 0 ? list.value!.scrollHeight : 0
}

async function showEarlier(): Promise<void> {
  if (page.value.start) return turnPage(-1)
  const oldest = chat.log.entries[0]!
  fetchEarlier()
  await until(() => chat.log.earlierCount).toBe(0)
  const end = chat.log.entries.indexOf(oldest)
  if (list.value && end > 0) await turnPage(-1, end)
}

// A word looked up before is shown again, and not asked for twice.
watch(recalled, async (wanted) => {
  const index = chat.log.entries.indexOf(wanted!.entry)
  if (index < page.value.start || index >= page.value.end) pageEnd.value = index + DEFINITIONS_PER_WORD
  await nextTick()
  const line = list.value!.querySelectorAll('p')[index - page.value.start]!
  list.value!.scrollTop = line.offsetTop - list.value!.clientHeight / 2
  line.animate({ outline: ['2px solid', '2px solid #0000'] }, 1500)
})

watch([() => chat.outbox.length, overlays.panel], () => (pageEnd.value = null))
const { keepAtEnd } = useScrollToEnd(
  list,
  () => [page.value.end, chat.log.lastMessageNumber, unsent.value.map(({ id, problem }) => `${id}${!problem}`)].join(),
  () => pageEnd.value !== null,
)
</script>

<template>
  <!-- Lines are clipped, so that stacked accents cannot spill over the others. -->
  <div
    ref="list"
    class="wf-scroller wf-flex wf-flex-1 wf-select-text wf-flex-col wf-gap-1.5 wf-px-3 wf-py-2.5 [overflow-wrap:anywhere] *:wf-flex-none [&>p]:wf-overflow-clip"
    role="group"
    tabindex="0"
    :aria-label="texts.t('chatMessages')"
  >
    <p v-if="!page.entries.length && !unsent.length" class="wf-py-4 wf-text-center wf-text-muted">
      {{ hint }}
    </p>
    <LinkButton v-if="page.start || (chat.log.earlierCount && status.services.chatReplay)" @click="showEarlier">{{
      texts.t('earlier')
    }}</LinkButton>
    <template v-for="(entry, index) in page.entries" :key="page.start + index">
      <ChatLine :entry="entry" :is-mine="chat.isMine(entry)" />
      <HostMeanings
        v-if="isDictionary && sources.host && entry.type === 'definition' && entry.word && !entry.definition"
        data-part="word-card"
        class="-wf-mt-2.5 wf-rounded-b-sm wf-border-l-[3px] wf-border-tile-edge wf-bg-surface-raised wf-px-2 wf-py-1 wf-text-[0.93em] empty:wf-hidden"
        aria-live="polite"
        :word="entry.word"
        is-judged
        @shown="keepAtEnd"
      />
      <LookUpHooks
        v-if="entry.type === 'definition' && entry.word && !isSenseOf(entry.word, page.entries[index + 1])"
        :word="entry.word"
        @shown="keepAtEnd"
      />
    </template>
    <LinkButton v-if="page.hasLater" @click="turnPage(1)">{{ texts.t('later') }}</LinkButton>
    <UnsentLine v-for="line in unsent" :key="`unsent-${line.id}`" :line="line" />
  </div>
</template>
