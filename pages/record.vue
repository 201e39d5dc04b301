<script setup lang="ts">
import { X } from '@lucide/vue'
import { describeGcgError, GcgError } from 'wordify-ui/core'
import type { GameView } from '#shared/games'
import type { AdviserWords } from '../composables/useAdviser'

const CONFLICT = 409

definePageMeta({ key: (route) => `record ${route.query.game}`, scrollToTop: false })

const locale = useLocale()
const texts = useTexts()
const game = useRoute().query.game?.toString()
const { linked, move, pointTo } = useRecordAddress()
const { problem, isDragging, open } = useRecordInput((gcg) => navigateTo({ path: '/record', hash: hashOfRecord(gcg) }))
useHead({ title: () => `${texts.value.recordPage.title} · Wordify` })

async function fetchGame(): Promise<{ gcg: string; game: AdviserWords }> {
  const path = `/api/games/${encodeURIComponent(game!)}`
  const options = { timeout: REQUEST_TIMEOUT_MS, retry: false } as const
  const [gcg, { language, wordsUrl, wordList, tileSet }] = await Promise.all([
    $fetch<string>(`${path}/record`, options),
    $fetch<GameView>(path, { ...options, query: { chatLines: 0 } }),
  ])
  return { gcg, game: { language, wordsUrl, wordList, tileSet } }
}

const { data: served, error, pending, refresh } = await useAsyncData(`record ${game}`, fetchGame, { immediate: !!game })
useRetryUntilReached(error, refresh)
const request = useRequestEvent()
if (request && error.value) setResponseStatus(request, error.value.status)

const gcg = computed(() => served.value?.gcg ?? linked.value.gcg)
const errorText = computed(() => {
  const { recordPage } = texts.value
  if (problem.value instanceof GcgError) return describeGcgError(problem.value, locale.value)
  if (problem.value) return problem.value instanceof EncodingError ? recordPage.wrongEncoding : recordPage.unreadable
  return linked.value.fault && recordPage[linked.value.fault]
})
</script>

<template>
  <ProblemPage
    v-if="error"
    :message="error.status === CONFLICT ? texts.recordPage.notOver : describeFailure(error, texts)"
    :is-retrying="pending"
    :on-retry="error.status === 404 ? undefined : () => refresh()"
  />
  <main v-else class="felt flex flex-col" :class="gcg ? 'h-dvh' : 'min-h-dvh items-center justify-center p-4'">
    <template v-if="gcg">
      <h1 class="sr-only">Wordify</h1>
      <div v-if="errorText" class="flex items-center justify-between gap-2 bg-card pl-3 text-sm text-danger">
        <p role="alert" class="min-w-0">{{ texts.recordPage.refused }} {{ errorText }}</p>
        <PrimeButton class="round-button" :aria-label="texts.close" @click="problem = undefined"><X /></PrimeButton>
      </div>
      <OpenedRecord :key="gcg" class="min-h-0 flex-1" :gcg :move :game="served?.game" @step="pointTo" />
    </template>
    <RecordOpener v-else @open="open">
      <p v-if="errorText" role="alert" class="text-danger">
        <strong>{{ texts.recordPage.refused }}</strong> {{ errorText }}
      </p>
    </RecordOpener>
    <p
      v-if="isDragging"
      class="card-title pointer-events-none fixed inset-3 z-10 grid place-items-center rounded-2xl border-4 border-dashed border-gold bg-black/70 p-4 text-center text-on-felt"
    >
      {{ texts.recordPage.drop }}
    </p>
  </main>
</template>
