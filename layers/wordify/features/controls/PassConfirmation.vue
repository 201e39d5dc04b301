<script setup lang="ts">
import { wouldEndGame } from '../../../../core/game/history'
import { TextButton } from '../../ui/buttons'
import ModalDialog from '../../ui/ModalDialog.vue'
import { useTexts } from '../../ui/useTexts'
import { controlsContext } from './context'

const { game, turn, overlays } = controlsContext.use()
const { t } = useTexts()
</script>

<template>
  <ModalDialog :title="t('passTitle')" @close="overlays.closeDialog">
    <p class="wf-text-muted">{{ t('passWarning') }}</p>
    <p v-if="wouldEndGame(game.current, 'pass')" class="wf-mt-2 wf-font-semibold wf-text-danger" role="alert">
      {{ t('passEndsGame') }}
    </p>
    <template #buttons>
      <TextButton @click="overlays.closeDialog">{{ t('cancel') }}</TextButton>
      <TextButton data-part="confirm" data-autofocus is-primary :disabled="!turn.canMove.value" @click="turn.pass">
        {{ t('pass') }}
      </TextButton>
    </template>
  </ModalDialog>
</template>
