<script setup lang="ts">
import { Smartphone } from '@lucide/vue'
import { MAX_NAME_LENGTH } from '#shared/games'

const texts = useTexts()
const preferences = usePreferencesStore()

function rename(seat: number, name: string): void {
  const localNames = preferences.seats.map((_, index) =>
    index === seat ? name : (preferences.localNames[index] ?? ''),
  )
  preferences.choose({ localNames })
}

const request = useLocalGame(() => {
  const { language, level, seats, localNames } = preferences
  return { language, level, seats, names: seats.map((kind, seat) => (kind === 'human' && localNames[seat]) || '') }
})
</script>

<template>
  <StartCard heading="h1" :title="texts.local" :hint="texts.localHint" :icon="Smartphone">
    <SeatingFields>
      <template #person="{ seat }">
        <TextField
          :model-value="preferences.localNames[seat] ?? ''"
          :maxlength="MAX_NAME_LENGTH"
          :aria-label="texts.nameInSeat(seat + 1)"
          :placeholder="texts.nameInSeat(seat + 1)"
          class="-mt-1"
          @update:model-value="rename(seat, $event)"
        />
      </template>
    </SeatingFields>
    <RulesFields />
    <RequestButton :label="texts.play" :request class="mt-2 py-3 text-lg" />
    <p class="text-sm text-muted">{{ texts.localResumes }}</p>
  </StartCard>
</template>
