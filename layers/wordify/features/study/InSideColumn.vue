<script setup lang="ts">
import { inject } from 'vue'
import { sideColumnKey } from './sideColumn'

// The slot goes in the column beside the board where there is one, and otherwise stays here.
const column = inject(sideColumnKey, null)
</script>

<template>
  <Teleport v-if="column" :to="column"><slot /></Teleport>
  <slot v-else />
</template>
