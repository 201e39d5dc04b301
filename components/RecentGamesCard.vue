<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import type { RecentGame } from '../stores/recentGames'

const recentGames = useRecentGamesStore()
onMounted(recentGames.load)
useEventListener('storage', recentGames.load)

function describe({ seats, seat }: RecentGame): string {
  if (seat === null) return `Watching ${seats.length} players`
  return seats.length === 2 && seats.includes('bot') ? 'Against the computer' : `Player ${seat + 1} of ${seats.length}`
}
</script>

<template>
  <section class="card" aria-labelledby="recent-games-title">
    <h2 id="recent-games-title" class="card-title">Recent games</h2>
    <p v-if="recentGames.games.length === 0" class="mt-1 text-muted">Games that you open in this browser wait here.</p>
    <ul v-else class="-mx-2 mt-2 max-h-72 overflow-y-auto">
      <li v-for="game in recentGames.games" :key="game.id">
        <NuxtLink
          :to="pathOfRecentGame(game)"
          class="flex items-center gap-3 rounded-lg p-2 -outline-offset-2 hover:bg-line"
        >
          <span class="ivory-tile text-xl" aria-hidden="true">{{ game.language === 'es' ? 'Ñ' : 'W' }}</span>
          <span>
            <span class="block font-medium text-accent">{{ describe(game) }}</span>
            <span class="text-sm text-muted">
              {{ LANGUAGE_NAMES[game.language] }} ·
              <NuxtTime :datetime="game.openedAt" locale="en" date-style="medium" time-style="short" />
            </span>
          </span>
        </NuxtLink>
      </li>
    </ul>
  </section>
</template>
