<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'

defineProps<{ to: string; title: string; hint: string; icon: Component }>()
</script>

<template>
  <NuxtLink
    :to
    class="card group flex items-center gap-[14px] !p-[16px] outline-on-felt transition hover:-translate-y-0.5"
  >
    <IconTile :icon />
    <span class="min-w-0 flex-1">
      <span class="block font-display text-lg font-bold leading-snug">{{ title }}</span>
      <span class="block text-sm text-muted">{{ hint }}</span>
    </span>
    <ChevronRight class="shrink-0 text-accent transition group-hover:translate-x-1" aria-hidden="true" />
  </NuxtLink>
</template>
