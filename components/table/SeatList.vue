<script setup lang="ts">
import { Armchair, Bot, UserRound } from '@lucide/vue'
import type { GameSummary } from '#shared/games'

const { id, hostToken } = defineProps<{
  id: string
  seating: Pick<GameSummary, 'players' | 'computers' | 'freeSeats' | 'freeableSeats'>
  /** Only the host can free a seat. */
  hostToken?: string
}>()
const emit = defineEmits<{ freed: [summary: GameSummary] }>()

const texts = useTexts()
const list = useTemplateRef('list')
const toFree = shallowRef<{ seat: number; name: string }>()

function stopAsking(): void {
  toFree.value = undefined
  list.value?.focus()
}

const request = useRequest(
  async () => {
    emit('freed', await postFromSeat<GameSummary>(id, hostToken!, 'free-seat', { seat: toFree.value!.seat }))
    stopAsking()
  },
  useSeatingTexts(({ hasMoved }) => ({ 409: hasMoved })),
)
</script>

<template>
  <ul ref="list" tabindex="-1" class="flex flex-wrap gap-2 outline-none" :aria-label="texts.seats" aria-live="polite">
    <li
      v-for="({ name }, seat) in seating.players"
      :key="seat"
      class="flex min-w-0 items-center gap-1.5 rounded-full border px-3 py-1"
      :class="seating.freeSeats.includes(seat) ? 'border-dashed border-edge text-muted' : 'border-well bg-well'"
    >
      <template v-if="seating.freeSeats.includes(seat)">
        <Armchair :size="16" aria-hidden="true" />{{ texts.freeSeat }}
      </template>
      <template v-else>
        <component :is="seating.computers[seat] ? Bot : UserRound" :size="16" class="shrink-0" aria-hidden="true" />
        <bdi class="truncate">{{ name }}</bdi>
        <PrimeButton
          v-if="hostToken && seating.freeableSeats.includes(seat)"
          class="-my-2 shrink-0 py-2 pl-1 text-sm font-semibold underline underline-offset-2"
          :aria-label="`${texts.seating.free}: ${name}`"
          @click="toFree = { seat, name }"
        >
          {{ texts.seating.free }}
        </PrimeButton>
      </template>
    </li>
  </ul>
  <div v-if="toFree" class="flex flex-col gap-2 rounded-xl bg-well p-3">
    <p role="alert">{{ texts.seating.freeWarning(toFree.name) }}</p>
    <RequestButton :label="texts.seating.confirmFree" :request />
    <ActionButton kind="secondary" :label="texts.keep" @click="stopAsking" />
  </div>
</template>
