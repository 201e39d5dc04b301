<script setup lang="ts">
import { UserPlus } from '@lucide/vue'
import type { GameRecord, WordifyEvent } from 'wordify-ui/core'
import { linksTo, type GameView } from '#shared/games'

const { id, token, invitation, view } = defineProps<{
  id: string
  token?: string
  invitation?: string
  view: GameView
}>()

const { language, seats, tileSet, state } = view
const seat = state.myPlayerNumber
const texts = textsIn(language)
const origin = useOrigin()
const router = useRouter()
provideTableLanguage(language)

const { hasEnded, onEvent: followProgress } = useGameProgress(state, texts)
const followTheme = useThemeEvents()

function onEvent(event: WordifyEvent): void {
  followProgress(event)
  followTheme(event)
}

const isAlone = seat !== null && seats.filter((kind) => kind === 'human').length === 1
const adviser = useAdviser(view)

async function fullRecord(): Promise<GameRecord> {
  const { readGcg } = await import('wordify-ui/core')
  return readGcg(await $fetch<string>(`/api/games/${id}/record`, { timeout: REQUEST_TIMEOUT_MS }))
}

const { rematch, playAgain, onOtherFrame } = useRematch(id, token, view.rematch, texts)

const recentGames = useRecentGamesStore()
const justCreated = useJustCreated()
const isInviting = useDialogRoute('invite')
const inviteTitle = justCreated.value === id ? texts.tableReady : texts.invite
const mayTakeSeat = ref(false)
const isTakingSeat = ref(true)
const hasInvited = ref(false)

onMounted(() => {
  const known = recentGames.remember({ id, language, seats, seat, token })
  if (invitation && seat === null) {
    // People go back to a game by the link that they were sent.
    if (known.seat !== null) void router.replace(pathOfRecentGame(known))
    else mayTakeSeat.value = view.freeSeats.length > 0
  }
  if (justCreated.value === id && view.freeSeats.length > 0) isInviting.value = true
  justCreated.value = null
  watchEffect(() => isInviting.value && (hasInvited.value = true))
})
</script>

<template>
  <main class="flex h-dvh flex-col overflow-hidden">
    <h1 class="sr-only">Wordify</h1>
    <LazyAfterGameBar v-if="hasEnded" :id :my-seat="seat" :rematch :request="playAgain" />
    <div class="min-h-0 flex-1">
      <WordifyGame
        :initial-state="state"
        :websocket-url="linksTo(origin, id, token).websocketUrl"
        :game-id="`${id}-${seat ?? 'observer'}`"
        :tile-values="tileSet.values"
        :tile-counts="tileSet.counts"
        :locale="language"
        :computers="view.computers"
        :word-list="view.wordList"
        :word-list-size="view.wordListSize"
        :adviser="isAlone || hasEnded ? adviser : undefined"
        :full-record
        :link-to="linkToPlace"
        :can-chat="seat !== null"
        :can-resign="seat !== null"
        :plan-ahead="true"
        :sound="true"
        :on-event
        :on-other-frame
        :on-play-again="seat === null ? undefined : playAgain.run"
      >
        <template #actions>
          <HomeLink />
          <PrimeButton
            class="wf-icon-button"
            :aria-label="mayTakeSeat ? texts.takeSeat : texts.invite"
            @click="mayTakeSeat ? (isTakingSeat = true) : (isInviting = true)"
          >
            <UserPlus :size="20" aria-hidden="true" />
          </PrimeButton>
        </template>
      </WordifyGame>
    </div>
    <LazyTakeSeatDialog v-if="mayTakeSeat && invitation" :id v-model:visible="isTakingSeat" :view :invitation />
    <LazyInviteDialog v-if="hasInvited" :id v-model:visible="isInviting" :view :origin :title="inviteTitle" />
  </main>
</template>
