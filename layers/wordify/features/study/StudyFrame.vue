<script setup lang="ts">
// The study board's outer element. It is a component so that `KeepAlive` can set it aside with all that is typed in it.
defineProps<{ label: string }>()
</script>

<template>
  <div data-part="study" class="wf-frame wf-study" role="group" tabindex="-1" :aria-label="label"><slot /></div>
</template>
