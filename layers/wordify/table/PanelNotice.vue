<script setup lang="ts">
import type { PanelName } from '../browser/useOverlays'
import NoticeLine from '../ui/NoticeLine.vue'
import type { Table } from './context'

// An open panel covers the status line, so it carries the notice itself.
defineProps<{ table: Pick<Table, 'notice' | 'overlays'>; panel: PanelName }>()
</script>

<template>
  <NoticeLine
    v-if="table.notice.value && table.overlays.panel.value === panel"
    class="wf-m-2 wf-flex-none"
    role="status"
    v-bind="table.notice.value"
  />
</template>
