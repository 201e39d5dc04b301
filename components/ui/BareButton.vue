<script setup lang="ts">
import PrimeButton from 'primevue/button'

usePrimeVue()
</script>

<template>
  <PrimeButton><slot /></PrimeButton>
</template>
