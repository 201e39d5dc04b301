<script setup lang="ts">
import { formatTimeAgoIntl, useIntervalFn, useNow } from '@vueuse/core'
import type { GameSummary } from '#shared/games'

const { play } = defineProps<{ play: GameSummary['lastPlay'] }>()

const MINUTE_MS = 60_000

const texts = useTexts()
const locale = useLocale()
const now = useNow({ scheduler: (update) => useIntervalFn(update, MINUTE_MS / 2) })

/** Under a minute is "now", and so is a time that is ahead of this device's clock. */
function timeAgo(time: number): string {
  const then = now.value.getTime() - time < MINUTE_MS ? now.value : new Date(time)
  return formatTimeAgoIntl(
    then,
    { insertSpace: false, locale: locale.value, relativeTimeFormatOptions: { numeric: 'auto', style: 'short' } },
    now.value,
  )
}
</script>

<template>
  <p v-if="play" class="min-w-0 text-muted">
    <span class="sr-only">{{ `${texts.lastWord} ` }}</span>
    <b class="tracking-wide text-ink">{{ play.word.toUpperCase() }}</b> +{{ play.score }} ·
    <time :datetime="new Date(play.at).toISOString()">{{ timeAgo(play.at) }}</time>
  </p>
  <p v-else class="text-muted">{{ texts.noWordYet }}</p>
</template>
