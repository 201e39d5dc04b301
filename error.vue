<script setup lang="ts">
const texts = useTexts()
</script>

<template>
  <ProblemPage :message="texts.wentWrong" />
</template>
