<script setup lang="ts">
defineProps<{ kind: 'error' | 'offline' | 'online'; text: string }>()

const COLOURS = { error: 'wf-text-danger', offline: 'wf-text-warning', online: 'wf-text-accent' }
</script>

<template>
  <p
    data-part="notice"
    class="wf-flex wf-min-h-8 wf-items-center wf-rounded-md wf-border wf-bg-surface wf-px-2.5 wf-font-semibold"
    :class="COLOURS[kind]"
    :data-kind="kind"
    :title="text"
  >
    <span class="wf-line-clamp-2 wf-text-[min(1em,13px)] wf-leading-tight [overflow-wrap:anywhere]">{{ text }}</span>
  </p>
</template>
