<script setup lang="ts">
import ModalDialog from '../../ui/ModalDialog.vue'
import { useTexts } from '../../ui/useTexts'
import HostMeanings from '../words/HostMeanings.vue'

defineProps<{ word: string }>()

const { t } = useTexts()
</script>

<template>
  <ModalDialog :title="t('dictionary')">
    <div data-part="word-card" class="wf-scroller" role="status" tabindex="0">
      <b class="wf-text-xl [overflow-wrap:anywhere]" translate="no">{{ word }}</b>
      <HostMeanings :word="word" />
    </div>
  </ModalDialog>
</template>
