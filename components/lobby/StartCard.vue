<script setup lang="ts">
const { heading = 'h2' } = defineProps<{ title: string; hint: string; icon: Component; heading?: 'h1' | 'h2' }>()

const titleId = useId()
</script>

<template>
  <section class="card flex flex-col gap-3" :aria-labelledby="titleId">
    <div class="flex items-center gap-[14px]">
      <IconTile :icon />
      <div class="min-w-0 flex-1">
        <component :is="heading" :id="titleId" class="card-title">{{ title }}</component>
        <p class="leading-snug text-muted">{{ hint }}</p>
      </div>
    </div>
    <slot />
  </section>
</template>
