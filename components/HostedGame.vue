<script setup lang="ts">
import { House, UserPlus } from '@lucide/vue'
import { linksTo, type GameView } from '#shared/games'
import type { WordifyEvent } from '../layers/wordify/core/events'

const { id, token, view } = defineProps<{ id: string; token?: string; view: GameView }>()

const { language, seats, tileSet, state } = view
const seat = state.myPlayerNumber
const texts = TABLE_TEXTS[language]
const { websocketUrl } = linksTo(useOrigin(), id, token)

const isMyTurn = ref(!state.gameEnded && state.playerToMove === seat)
useHead({ title: () => (isMyTurn.value ? `${texts.yourTurn} · Wordify` : 'Wordify'), htmlAttrs: { lang: language } })

function onEvent(event: WordifyEvent): void {
  if (event.type === 'turn') isMyTurn.value = event.isMine
  if (event.type === 'gameOver') isMyTurn.value = false
}

// Other seats' tokens come only from this browser's storage, never from the server.
const recentGames = useRecentGamesStore()
const otherTokens = ref<(string | null)[]>([])
const isInviting = useDialogRoute('invite')

onMounted(() => {
  const tokens = seats.map((_, index) => (index === seat ? token! : null))
  const known = recentGames.remember({ id, language, seats, tokens, seat })
  otherTokens.value = known.tokens.map((other, index) => (index === seat ? null : other))
})
</script>

<template>
  <main class="h-dvh overflow-hidden">
    <h1 class="sr-only">Wordify</h1>
    <WordifyGame
      :initial-state="state"
      :websocket-url
      :game-id="`${id}-${seat ?? 'observer'}`"
      :tile-values="tileSet.values"
      :tile-counts="tileSet.counts"
      :locale="language"
      :on-event
    >
      <template #actions>
        <NuxtLink to="/" class="wf-icon-button" :aria-label="texts.home" :title="texts.home">
          <House :size="20" aria-hidden="true" />
        </NuxtLink>
        <button
          type="button"
          class="wf-icon-button"
          :aria-label="texts.invite"
          :title="texts.invite"
          @click="isInviting = true"
        >
          <UserPlus :size="20" aria-hidden="true" />
        </button>
      </template>
    </WordifyGame>
    <GameLinksDialog v-model:visible="isInviting" :title="texts.invite" :language :game-id="id" :tokens="otherTokens" />
  </main>
</template>
