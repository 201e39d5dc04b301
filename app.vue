<script setup lang="ts">
useHead({ htmlAttrs: { lang: useLocale() } })
applyChosenTheme()
</script>

<template>
  <NuxtLoadingIndicator color="#f2c14e" :height="4" />
  <NuxtPage />
</template>
