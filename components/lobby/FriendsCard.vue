<script setup lang="ts">
import { Users } from '@lucide/vue'
import type { SeatKind } from '#shared/games'

const MAX_OPPONENTS = 3

const texts = useTexts()
const preferences = usePreferencesStore()

const countOf = (kind: SeatKind, seats: SeatKind[]): number => seats.filter((other) => other === kind).length
const range = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, n) => first + n)

// The last choice may have been for a game on this device, with no seat for a friend.
const seats = computed(() =>
  hasSeveralPeople(preferences.seats) ? preferences.seats : preferences.seats.with(0, 'human').with(1, 'human'),
)
const friends = computed(() => countOf('human', seats.value) - 1)
const computers = computed(() => countOf('bot', seats.value))

function seat(friendCount: number, computerCount: number): void {
  const length = 1 + Math.min(friendCount + computerCount, MAX_OPPONENTS)
  preferences.choose({ seats: Array.from({ length }, (_, index) => (index <= friendCount ? 'human' : 'bot')) })
}

const request = useNewGame(() => ({ language: preferences.language, level: preferences.level, seats: seats.value }))
</script>

<template>
  <StartCard :title="texts.inviteFriends" :hint="texts.inviteFriendsHint" :icon="Users">
    <NameField />
    <div class="flex flex-wrap gap-x-4 gap-y-3 *:flex-1 *:basis-32 *:flex-col *:items-stretch">
      <ChoiceField
        :model-value="friends"
        :label="texts.friends"
        :values="range(1, MAX_OPPONENTS)"
        :name-of="String"
        @update:model-value="seat($event, computers)"
      />
      <ChoiceField
        v-if="friends < MAX_OPPONENTS"
        :model-value="computers"
        :label="texts.computers"
        :values="range(0, MAX_OPPONENTS - friends)"
        :name-of="String"
        @update:model-value="seat(friends, $event)"
      />
    </div>
    <PreferenceField v-if="computers > 0" name="level" />
    <RulesFields />
    <RequestButton :label="texts.createGame" :request class="py-3 text-lg" />
  </StartCard>
</template>
