<script setup lang="ts">
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import { useTable } from '../../composables/table'
import { useScrollToEnd } from '../../composables/useScrollToEnd'
import ChatLine from './ChatLine.vue'
import UnsentLine from './UnsentLine.vue'

/** However long the chat, only one page of it is in the document. */
const PAGE_SIZE = 100

const { chat, overlays, texts } = useTable()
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

async function turnPage(direction: -1 | 1): Promise<void> {
  const end = page.value.end + direction * PAGE_SIZE
  pageEnd.value = end < chat.log.entries.length ? end : null
  await nextTick()
  list.value!.focus({ preventScroll: true })
  list.value!.scrollTop = direction < 0 ? list.value!.scrollHeight : 0
}

watch([() => chat.outbox.length, overlays.panel], () => (pageEnd.value = null))
useScrollToEnd(
  list,
  () => [page.value, unsent.value],
  () => pageEnd.value !== null,
)
</script>

<template>
  <div ref="list" class="wf-scroller wf-chat-log" role="group" tabindex="0" :aria-label="texts.t('chatMessages')">
    <p v-if="!page.entries.length && !unsent.length" class="wf-hint">{{ texts.t('chatHint') }}</p>
    <button v-if="page.start" type="button" class="wf-link" @click="turnPage(-1)">{{ texts.t('earlier') }}</button>
    <ChatLine v-for="(entry, index) in page.entries" :key="page.start + index" :entry="entry" />
    <button v-if="page.hasLater" type="button" class="wf-link" @click="turnPage(1)">{{ texts.t('later') }}</button>
    <UnsentLine v-for="line in unsent" :key="`unsent-${line.id}`" :line="line" />
  </div>
</template>
