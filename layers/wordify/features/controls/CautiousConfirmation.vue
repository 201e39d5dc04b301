<script setup lang="ts">
import { TextButton } from '../../ui/buttons'
import ModalDialog from '../../ui/ModalDialog.vue'
import { useTexts } from '../../ui/useTexts'

// For what is costly and cannot be undone, so the focus starts on Cancel.
defineProps<{ title: string; warning: string; action: string; isWaiting?: boolean }>()
defineEmits<{ confirm: []; close: [] }>()

const { t } = useTexts()
</script>

<template>
  <ModalDialog :title="title" @close="$emit('close')">
    <p class="wf-text-muted [overflow-wrap:anywhere]">{{ warning }}</p>
    <template #buttons>
      <TextButton data-autofocus @click="$emit('close')">{{ t('cancel') }}</TextButton>
      <TextButton
        data-part="confirm"
        class="enabled:!wf-border-danger enabled:!wf-text-danger"
        :disabled="isWaiting"
        @click="$emit('confirm')"
      >
        {{ action }}
      </TextButton>
    </template>
  </ModalDialog>
</template>
