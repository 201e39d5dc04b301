<script setup lang="ts">
import { X } from '@lucide/vue'
import { IconButton, LinkButton } from './buttons'
import { useTexts } from './useTexts'

// A `Notice`, written out: an app with no TypeScript cannot compile props from an import.
defineProps<{
  kind: 'error' | 'offline' | 'online'
  text: string
  link?: { label: string; href: string }
  onClose?: () => void
  onRetry?: () => void
}>()

const COLOURS = { error: 'wf-text-danger', offline: 'wf-text-warning', online: 'wf-text-accent' }

const { t } = useTexts()
</script>

<template>
  <p
    data-part="notice"
    class="wf-flex wf-min-h-8 wf-items-center wf-rounded-md wf-border wf-bg-surface wf-px-2.5 wf-text-left wf-text-[clamp(12px,1em,13px)] wf-font-semibold wf-leading-tight"
    :class="COLOURS[kind]"
    :data-kind="kind"
    :title="text"
    translate="no"
  >
    <span
      class="wf-my-[var(--wf-notice-margin,6px)] wf-line-clamp-[var(--wf-notice-lines,4)] wf-flex-auto [overflow-wrap:anywhere]"
      >{{ text }}</span
    >
    <a v-if="link" class="wf-ml-1 wf-flex-none wf-p-1 wf-text-accent wf-underline" :href="link.href">{{
      link.label
    }}</a>
    <LinkButton v-if="onRetry" data-part="retry" @click="onRetry">{{ t('retry') }}</LinkButton>
    <IconButton
      v-if="onClose"
      data-part="close-notice"
      class="-wf-mr-2.5 wf-size-7.5 wf-text-current"
      :icon="X"
      :label="t('close')"
      @click="onClose"
    />
  </p>
</template>
