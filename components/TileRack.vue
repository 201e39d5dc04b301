<script setup lang="ts">
import { ENGLISH_TILES } from 'wordify-ui/core'

// As a logo it is a picture: it fits the screen. Where a browser enlarges even its letters, the tiles get narrower.
defineProps<{ word: string }>()
</script>

<template>
  <span
    class="relative inline-flex max-w-[calc(100vw-32px)] gap-[0.12em] px-[0.4em] pb-[0.36em] text-[min(6.2vw,28px)]"
  >
    <span class="wood absolute inset-x-0 bottom-0 h-[1.1em] rounded-[0.16em] brightness-75" />
    <span v-for="(letter, index) in word" :key="index" class="ivory-tile shrink">
      {{ letter }}
      <span class="absolute bottom-[0.55em] right-[0.35em] text-[0.32em]">{{ ENGLISH_TILES.values[letter] }}</span>
    </span>
    <span class="wood absolute inset-x-0 bottom-0 h-[0.42em] rounded-[0.12em]" />
  </span>
</template>
