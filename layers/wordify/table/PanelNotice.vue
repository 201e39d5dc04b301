<script setup lang="ts">
import type { Notice } from '../ui/notice'
import NoticeLine from '../ui/NoticeLine.vue'

// The table's notice, in something that covers the status line.
defineProps<{ notice: Notice }>()
</script>

<template>
  <NoticeLine class="wf-m-2 wf-flex-none" role="status" v-bind="notice" />
</template>
