<script setup lang="ts">
usePrimeVue()
</script>

<template>
  <PrimeButton><slot /></PrimeButton>
</template>
