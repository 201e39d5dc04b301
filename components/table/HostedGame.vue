<script setup lang="ts">
import { Armchair, UserCog, UserPlus } from '@lucide/vue'
import type { GameRecord, WordifyEvent } from 'wordify-ui/core'
import { linksTo, type GameView } from '#shared/games'

const { id, token, invitation, view } = defineProps<{
  id: string
  token?: string
  invitation?: string
  view: GameView
}>()
const emit = defineEmits<{ unseated: [] }>()

const { language, seats, tileSet, state } = view
const seat = state.myPlayerNumber
const texts = textsIn(language)
const origin = useOrigin()
provideTableLanguage(language)

const { hasEnded, hasMovedHere, isConnected, onEvent: followProgress } = useGameProgress(state, texts)
const followTheme = useThemeEvents()

/** The server closes the socket of a seat that the host has freed. */
async function checkSeat(): Promise<void> {
  if (token && view.invitedSeats.includes(seat!) && (await isTokenRefused(id, token))) emit('unseated')
}

function onEvent(event: WordifyEvent): void {
  if (event.type === 'connection' && ['disconnected', 'error'].includes(event.state)) void checkSeat()
  followProgress(event)
  followTheme(event)
}

const isAlone = seat !== null && !hasSeveralPeople(seats)
const adviser = useAdviser(view)
const define = serverMeanings(language)

// Importing `wordify-ui/core` itself lazily would keep all that it exports, in the script that every page loads.
async function fullRecord(): Promise<GameRecord> {
  return (await import('../../utils/servedRecord')).fetchServedRecord(id)
}

const alerts = token && !isAlone ? useTurnAlerts({ id, token }, isConnected) : undefined
// A move that was made before this page opened brings no offer, so none comes on arrival.
const offersAlerts = computed(() => hasMovedHere.value && !hasEnded.value && alerts?.isUndecided.value)
useSeatFromAlert(id)

const rematch = useRematch(id, token, view, hasEnded, texts)
const declined = useDeclinedOffer(view, texts)
const recentGames = useRecentGamesStore()

function onOtherFrame(command: string, payload: unknown): void {
  rematch.onOtherFrame(command, payload)
  declined.onOtherFrame(command, payload)
}

const { invitationStatus, invitation: heldInvitation, isTakeSeatOpen } = useInvitation(id, token, invitation, view)
const justCreated = useJustCreated()
const isInviting = useDialogRoute('invite')
// Only the dialog that opens by itself, on a new game, announces the table.
const inviteTitle = ref(texts.invite)
const hasInvited = useHasOpened(isInviting)
const isSeatOpen = useDialogRoute('seat')
const seatTitle = alerts ? texts.seating.nameAndAlerts : texts.seating.rename
const hasOpenedSeat = useHasOpened(isSeatOpen)

const actions = computed(() => {
  const takeSeat = { label: texts.takeSeat, icon: Armchair, onClick: () => (isTakeSeatOpen.value = true) }
  const invite = { label: texts.invite, icon: UserPlus, onClick: () => (isInviting.value = true) }
  const ownSeat = { label: seatTitle, icon: UserCog, onClick: () => (isSeatOpen.value = true) }
  const seating = invitationStatus.value === 'seatFree' ? [takeSeat] : isAlone ? [] : [invite]
  return [homeAction(texts), ...seating, ...(token ? [ownSeat] : [])]
})

onMounted(() => {
  if (justCreated.value === id && view.freeSeats.length > 0) {
    inviteTitle.value = texts.tableReady
    isInviting.value = true
    watch(isInviting, (isOpen) => isOpen || (inviteTitle.value = texts.invite))
  }
  justCreated.value = null
})
</script>

<template>
  <LazyProblemPage v-if="declined.hasNoGame.value" word="LATER" :message="declined.message.value" />
  <main v-else class="flex h-dvh flex-col overflow-hidden">
    <h1 class="sr-only">Wordify</h1>
    <LazyAfterGameBar v-if="hasEnded" :id :rematch />
    <LazyTableBar v-else-if="declined.message.value && !hasMovedHere" role="status">{{
      declined.message.value
    }}</LazyTableBar>
    <LazyTableBar v-else-if="token && !recentGames.isKept && !hasMovedHere" role="status">{{
      texts.seating.keepLink
    }}</LazyTableBar>
    <div class="min-h-0 flex-1">
      <WordifyGame
        :initial-state="state"
        :websocket-url="linksTo(origin, id, token).websocketUrl"
        :game-id="`${id}-${seat ?? 'observer'}`"
        :tile-values="tileSet.values"
        :tile-counts="tileSet.counts"
        :locale="language"
        :computers="view.computers"
        :invited-seats="view.invitedSeats"
        :word-list="view.wordList"
        :word-list-size="view.wordListSize"
        :adviser="isAlone || hasEnded ? adviser : undefined"
        :actions
        :define
        :full-record
        :link-to="linkToPlace"
        :can-chat="seat !== null"
        :can-resign="seat !== null"
        :plan-ahead="true"
        :sound="true"
        :on-event
        :on-other-frame
        :on-play-again="rematch.canOffer.value ? rematch.playAgain.run : undefined"
      >
        <template #offer="{ focusBoard }">
          <LazyAlertsOffer v-if="alerts && offersAlerts" :alerts @focus-lost="focusBoard" />
        </template>
      </WordifyGame>
    </div>
    <LazyTakeSeatDialog
      v-if="invitationStatus"
      :id
      v-model:visible="isTakeSeatOpen"
      :view
      :invitation-status
      :invitation="heldInvitation"
    />
    <LazySeatDialog
      v-if="hasOpenedSeat && token"
      :id
      v-model:visible="isSeatOpen"
      :token
      :view
      :alerts
      :title="seatTitle"
    />
    <LazyInviteDialog v-if="hasInvited" :id v-model:visible="isInviting" :token :view :title="inviteTitle" />
  </main>
</template>
