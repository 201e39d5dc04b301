<script setup lang="ts">
const texts = useTexts()

// Without this page the router would log each unknown address, and a mistyped link may hold a seat's token.
const request = useRequestEvent()
if (request) setResponseStatus(request, 404)
</script>

<template>
  <ProblemPage :message="texts.noSuchPage" />
</template>
