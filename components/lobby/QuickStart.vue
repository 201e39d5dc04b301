<script setup lang="ts">
import { Plus, UserPlus } from '@lucide/vue'

// The cards that start a game come after the visitor's games, where they may be out of sight.
const texts = useTexts()
const preferences = usePreferencesStore()
const request = useComputerGame()
</script>

<template>
  <div role="group" :aria-label="texts.startGame" class="flex flex-wrap items-start gap-2 text-sm *:grow">
    <RequestButton
      kind="onFelt"
      class="!px-3"
      :label="`${texts.kinds.bot} · ${texts.levels[preferences.level]}`"
      :title="texts.playComputer"
      :icon="Plus"
      :request
    />
    <ActionButton kind="onFelt" class="!px-3" as="a" href="#friends" :label="texts.inviteFriends" :icon="UserPlus" />
  </div>
</template>
