<script setup lang="ts">
import { Eye, Play, Trash2 } from '@lucide/vue'
import { LANGUAGE_INFO } from 'wordify-ui/core'
import { isSummary, type GameSummary } from '#shared/games'
import type { ListedGame } from '../../composables/useListedGames'

const { game } = defineProps<{ game: ListedGame }>()
const emit = defineEmits<{ remove: []; declined: [] }>()

const texts = useTexts()
const theme = useChosenTheme()
const language = computed(() => LANGUAGE_INFO[game.language])
const loadedSummary = computed(() => (isSummary(game.summary) ? game.summary : undefined))
const rows = computed(() => {
  if (!loadedSummary.value) return []
  const { players, computers, freeSeats, playerToMove } = loadedSummary.value
  const isAgainstComputer = computers.every((level, seat) => level || seat === game.seat)
  return players.map(({ name, score }, seat) => {
    const isMine = seat === game.seat
    const isFree = freeSeats.includes(seat)
    const isCalledYou = isMine && isAgainstComputer && name === `${language.value.seatNames.human} ${seat + 1}`
    return {
      name: isFree ? texts.value.freeSeat : isCalledYou ? texts.value.namelessPlayer : name,
      score,
      isFree,
      isToMove: seat === playerToMove,
      hasYouTag: isMine && !isCalledYou,
    }
  })
})
const names = computed(() => rows.value.map(({ name }) => name).join(', ') || language.value.name)
const isWatched = computed(() => game.seat === null && !game.isOnDevice)
const level = computed(() => loadedSummary.value?.computers.find(Boolean))

function decline(): void {
  void game.rematchOffer?.decline()
  emit('declined')
}

function describeResult({ players, winners: [winner, ...tied] }: GameSummary): string {
  if (tied.length > 0) return texts.value.drawn
  return winner === game.seat ? texts.value.youWon : texts.value.won(players[winner!]!.name)
}

const status = computed((): string => {
  const { summary } = game
  if (game.isOutOfReach) return texts.value.outOfReach
  if (!summary) return texts.value.loading
  if (!isSummary(summary)) return describeFailure({ data: summary }, texts.value)
  if (game.hasLostSeat) return texts.value.seating.wasFreed
  if (summary.offer?.isCalledOff) return whoDeclined(summary, game.seat, texts.value)
  if (summary.playerToMove === null) return describeResult(summary)
  if (summary.playerToMove === game.seat) return texts.value.yourTurn
  if (summary.freeSeats.includes(summary.playerToMove)) return texts.value.seatsFree(summary.freeSeats.length)
  const { name } = summary.players[summary.playerToMove]!
  return answerOf(summary, summary.playerToMove) === 'awaited' ? texts.value.offeredTo(name) : texts.value.turnOf(name)
})
</script>

<template>
  <article
    class="card relative flex h-full flex-wrap content-between gap-x-3 gap-y-2 !p-[12px] transition hover:-translate-y-0.5"
    :class="{ 'ring-4 ring-gold': game.isWaiting || game.rematchOffer }"
  >
    <div class="size-[120px] shrink-0 overflow-hidden rounded-lg" aria-hidden="true">
      <LazyWordifyBoard
        :placed-tiles="loadedSummary?.placedTiles ?? []"
        :tile-values="language.tileSet.values"
        :theme
      />
    </div>
    <div class="flex min-w-0 flex-1 basis-32 flex-col gap-0.5">
      <div class="flex items-start justify-between gap-1">
        <!-- Its box is stretched over the card, under the card's other controls. -->
        <NuxtLink
          :to="game.reviewPath ?? game.path"
          class="min-w-0 rounded-xl px-2.5 py-1 text-sm font-bold after:absolute after:inset-0"
          :class="game.isWaiting ? 'bg-gold text-on-gold' : 'bg-well'"
        >
          {{ status }}
          <span class="sr-only">: {{ names }}{{ game.reviewPath ? `. ${texts.review}` : '' }}</span>
        </NuxtLink>
        <PrimeButton
          class="round-button relative -m-[8px] ml-0"
          :aria-label="`${texts.remove}: ${names}`"
          :title="texts.remove"
          @click="emit('remove')"
        >
          <Trash2 :size="17" aria-hidden="true" />
        </PrimeButton>
      </div>
      <ol
        class="flex flex-1 flex-col justify-center"
        :class="rows.length > 2 ? 'text-sm leading-tight' : 'leading-snug'"
      >
        <li
          v-for="({ name, score, isToMove, isFree, hasYouTag }, seat) in rows"
          :key="seat"
          class="flex items-center gap-1"
          :class="{ 'font-bold': isToMove }"
        >
          <Play
            :size="10"
            class="shrink-0 fill-current text-accent"
            :class="{ invisible: !isToMove }"
            aria-hidden="true"
          />
          <bdi class="truncate" :class="{ 'italic text-muted': isFree }">{{ name }}</bdi>
          <span v-if="hasYouTag" class="text-xs font-normal text-muted">({{ texts.you }})</span>
          <span class="ml-auto pl-1 tabular-nums">{{ score }}</span>
        </li>
      </ol>
      <p class="text-xs text-muted">
        <template v-if="isWatched">
          <b class="text-ink"
            ><Eye class="mr-1 inline size-3.5 align-text-bottom" aria-hidden="true" />{{ texts.watching }}</b
          >
          ·
        </template>
        <template v-else-if="game.isOnDevice">{{ texts.onDevice }} · </template>
        {{ language.name }}
        <template v-if="level"> · {{ texts.levels[level] }}</template>
      </p>
    </div>
    <div class="flex min-h-6 w-full flex-wrap items-center justify-between gap-x-3 text-sm">
      <LastWord v-if="loadedSummary && (loadedSummary.lastPlay || !game.hasEnded)" :play="loadedSummary.lastPlay" />
      <p v-if="game.reviewPath" class="ml-auto flex flex-wrap items-center gap-x-3 text-accent">
        <span class="font-semibold" aria-hidden="true">{{ texts.review }}</span>
        <NuxtLink :to="game.path" class="relative -my-1 py-1 underline underline-offset-2">
          {{ texts.toTable }}<span class="sr-only">: {{ names }}</span>
        </NuxtLink>
      </p>
    </div>
    <div v-if="game.rematchOffer" class="relative flex w-full flex-wrap items-center gap-2">
      <p role="status" class="min-w-0 grow-[99] px-1 font-semibold">
        {{ game.rematchOffer.problem || texts.rematchOffer(game.rematchOffer.name) }}
      </p>
      <div class="flex grow flex-wrap gap-2 *:grow">
        <ActionButton :to="game.rematchOffer.path" :label="texts.goToRematch" />
        <ActionButton kind="secondary" :label="texts.declineRematch" @click="decline" />
      </div>
    </div>
  </article>
</template>
