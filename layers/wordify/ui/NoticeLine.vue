<script setup lang="ts">
import { X } from '@lucide/vue'
import { IconButton, LinkButton } from './buttons'
import { useTexts } from './useTexts'

// A `Notice`, spelt out: an app with no TypeScript cannot compile props from an import.
defineProps<{ kind: 'error' | 'offline' | 'online'; text: string; onClose?: () => void; onRetry?: () => void }>()

const COLOURS = { error: 'wf-text-danger', offline: 'wf-text-warning', online: 'wf-text-accent' }

const { t } = useTexts()
</script>

<template>
  <p
    data-part="notice"
    class="wf-flex wf-min-h-8 wf-items-center wf-rounded-md wf-border wf-bg-surface wf-px-2 wf-text-[min(1em,13px)] wf-font-semibold wf-leading-tight"
    :class="COLOURS[kind]"
    :data-kind="kind"
    :title="text"
    translate="no"
  >
    <span class="wf-line-clamp-2 wf-flex-auto [overflow-wrap:anywhere]">{{ text }}</span>
    <LinkButton v-if="onRetry" data-part="retry" @click="onRetry">{{ t('retry') }}</LinkButton>
    <IconButton
      v-if="onClose"
      data-part="close-notice"
      class="-wf-mr-2 wf-size-7.5 wf-text-current"
      :icon="X"
      :label="t('close')"
      @click="onClose"
    />
  </p>
</template>
