<script setup lang="ts">
import { TextButton } from '../../ui/buttons'
import { useTexts } from '../../ui/useTexts'
import { controlsContext } from './context'

const { turn } = controlsContext.use()
const { t } = useTexts()
</script>

<template>
  <TextButton data-part="challenge" aria-keyshortcuts="3" :disabled="!turn.canMove.value" @click="turn.askToChallenge">
    {{ t('challenge') }}
  </TextButton>
</template>
