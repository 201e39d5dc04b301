<script setup lang="ts">
import { Bot } from '@lucide/vue'

const texts = useTexts()
const worksOffline = useWorksOffline()
const request = useComputerGame()
</script>

<template>
  <StartCard
    :title="texts.againstComputer"
    :hint="worksOffline ? texts.computerHint : texts.computerHintOnline"
    :icon="Bot"
  >
    <PreferenceField name="level" class="my-auto" />
    <RulesFields />
    <RequestButton :label="texts.playComputer" :request class="py-3 text-lg" />
  </StartCard>
</template>
