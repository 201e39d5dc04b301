<script setup lang="ts">
import { SEAT_KINDS, type SeatKind } from '#shared/games'

defineSlots<{
  /** Goes under a person's seat. */
  person?(props: { seat: number }): unknown
}>()

const SEAT_COUNTS = [2, 3, 4]

const texts = useTexts()
const preferences = usePreferencesStore()

function setCount(length: number): void {
  preferences.choose({ seats: Array.from({ length }, (_, seat): SeatKind => preferences.seats[seat] ?? 'human') })
}
</script>

<template>
  <PreferenceField name="language" />
  <ChoiceField
    :model-value="preferences.seats.length"
    :label="texts.seats"
    :values="SEAT_COUNTS"
    :name-of="String"
    @update:model-value="setCount"
  />
  <div class="flex flex-col gap-3 border-t border-line pt-3">
    <template v-for="(kind, seat) in preferences.seats" :key="seat">
      <ChoiceField
        :model-value="kind"
        :label="texts.seat(seat + 1)"
        :values="SEAT_KINDS"
        :name-of="(option) => texts.kinds[option]"
        @update:model-value="preferences.choose({ seats: preferences.seats.with(seat, $event) })"
      />
      <slot v-if="kind === 'human'" name="person" :seat />
    </template>
    <PreferenceField v-if="preferences.seats.includes('bot')" name="level" />
  </div>
</template>
