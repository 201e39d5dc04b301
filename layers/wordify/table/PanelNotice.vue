<script setup lang="ts">
import NoticeLine from '../ui/NoticeLine.vue'
import type { NoticePlace, Table } from './context'

// An open panel covers the status line, and so does the result on a phone. Each then carries the notice itself.
defineProps<{ table: Pick<Table, 'notice' | 'noticePlace'>; place: NoticePlace }>()
</script>

<template>
  <NoticeLine
    v-if="table.notice.value && table.noticePlace.value === place"
    class="wf-m-2 wf-flex-none"
    role="status"
    v-bind="table.notice.value"
  />
</template>
