<script setup lang="ts">
const texts = useTexts()
</script>

<template>
  <LazyProblemPage :message="texts.wentWrong" />
</template>
