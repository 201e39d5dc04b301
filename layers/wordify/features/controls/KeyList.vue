<script setup lang="ts">
import ModalDialog from '../../ui/ModalDialog.vue'
import { useTexts } from '../../ui/useTexts'
import { controlsContext } from './context'

const ALL_KEYS = [
  'Arrows',
  'Space',
  'Letters',
  'ShiftLetter',
  'Backspace',
  'Enter',
  'Escape',
  'Undo',
  'Pass',
  'Exchange',
  'Challenge',
  'ShiftArrows',
  'Replay',
] as const

const { t } = useTexts()
const { game } = controlsContext.use()
const keys = ALL_KEYS.filter((key) => key !== 'Challenge' || game.hidesVerdicts)
</script>

<template>
  <ModalDialog :title="t('keys')">
    <dl class="wf-scroller wf-grid wf-grid-cols-[auto_1fr] wf-items-baseline wf-gap-2 wf-py-1" tabindex="0">
      <template v-for="key in keys" :key="key">
        <dt
          class="wf-justify-self-start wf-whitespace-nowrap wf-rounded wf-border wf-border-border wf-bg-surface-raised wf-px-1.5 wf-py-0.5 wf-text-xs wf-font-semibold"
        >
          {{ t(`key${key}`) }}
        </dt>
        <dd>{{ t(`key${key}Help`) }}</dd>
      </template>
    </dl>
  </ModalDialog>
</template>
