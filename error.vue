<script setup lang="ts">
const texts = useTexts()
applyChosenTheme()
</script>

<template>
  <LazyProblemPage :message="texts.wentWrong" />
</template>
