<script setup lang="ts">
import { useTable } from '../../composables/table'
import ModalDialog from '../common/ModalDialog.vue'

const KEYS = [
  'Arrows',
  'Space',
  'Letters',
  'ShiftLetter',
  'Backspace',
  'Enter',
  'Escape',
  'ShiftArrows',
  'Replay',
] as const

const { t } = useTable().texts
</script>

<template>
  <ModalDialog :title="t('keys')">
    <dl class="wf-keys" tabindex="0">
      <template v-for="key in KEYS" :key="key">
        <dt>
          <kbd>{{ t(`key${key}`) }}</kbd>
        </dt>
        <dd>{{ t(`key${key}Help`) }}</dd>
      </template>
    </dl>
  </ModalDialog>
</template>
