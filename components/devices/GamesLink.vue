<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computedAsync } from '@vueuse/core'
import { renderSVG } from 'uqr'
import type { RecentGame } from '~/stores/recentGames'

const { games } = defineProps<{ games: RecentGame[] }>()

/** What a code of 117 squares a side holds. In a larger one, the squares are too small on a phone's screen. */
const MAX_QR_LENGTH = 1273

const texts = useTexts()
const url = computedAsync(async () => `${location.origin}/continue${await hashOfGames(games)}`)
const qrCode = computed(() =>
  url.value && url.value.length <= MAX_QR_LENGTH
    ? `data:image/svg+xml,${encodeURIComponent(renderSVG(url.value, { ecc: 'L', border: 4 }))}`
    : null,
)
</script>

<template>
  <p class="flex gap-2 rounded-xl bg-gold/25 p-3 font-semibold">
    <TriangleAlert :size="20" class="mt-0.5 shrink-0" aria-hidden="true" />{{ texts.devices.warning }}
  </p>
  <template v-if="url">
    <p>{{ qrCode ? texts.devices.scan : texts.devices.tooMany }}</p>
    <img
      v-if="qrCode"
      :src="qrCode"
      :alt="texts.devices.qrCode"
      class="aspect-square w-[min(100%,340px,65dvh)] shrink-0 self-center rounded-xl"
    />
    <ShareLink :label="texts.devices.link(games.length)" :url />
    <p v-if="isLoopback(url)" class="text-sm">{{ texts.devices.localhost }}</p>
    <p class="text-sm text-muted">{{ texts.devices.whatStays }}</p>
  </template>
</template>
