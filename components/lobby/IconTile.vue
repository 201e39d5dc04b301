<script setup lang="ts">
defineProps<{ icon: Component }>()
</script>

<template>
  <span class="ivory-tile -rotate-3 text-[30px]" aria-hidden="true"><component :is="icon" :size="26" /></span>
</template>
