<script setup lang="ts">
import { useTable } from '../../composables/table'
import ModalDialog from '../common/ModalDialog.vue'
import TextButton from '../common/TextButton.vue'

const { turn, overlays, texts } = useTable()
</script>

<template>
  <ModalDialog :title="texts.t('passTitle')">
    <p class="wf-text-muted">{{ texts.t('passWarning') }}</p>
    <div class="wf-dialog-buttons">
      <TextButton @click="overlays.closeDialog">{{ texts.t('cancel') }}</TextButton>
      <TextButton data-part="confirm" data-autofocus is-primary :disabled="!turn.canMove.value" @click="turn.pass">
        {{ texts.t('pass') }}
      </TextButton>
    </div>
  </ModalDialog>
</template>
