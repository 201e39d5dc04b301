<script setup lang="ts">
import * as v from 'valibot'
import { RecentGameSchema } from '~/stores/recentGames'
import type { GamesLinkFault } from '~/utils/gamesLink'

const texts = useTexts()
const route = useRoute()
const recentGames = useRecentGamesStore()
useHead({ title: () => `${texts.value.devices.title} · Wordify` })

/** How many games the link has brought, or why it has brought none. */
const outcome = ref<number | GamesLinkFault>()

async function bringGames(hash: string): Promise<void> {
  const brought = await gamesOfHash(hash, (entry) => v.is(RecentGameSchema, entry))
  if (Array.isArray(brought)) recentGames.update((own) => mergeGames(own, brought))
  outcome.value = Array.isArray(brought) ? brought.length : brought
}

onMounted(() => watch(() => route.hash, bringGames, { immediate: true }))
</script>

<template>
  <LazyProblemPage v-if="typeof outcome === 'string'" :message="texts.devices.faults[outcome]" />
  <main v-else class="felt flex min-h-dvh flex-col items-center justify-center gap-8 p-4">
    <TileRack word="HELLO" aria-hidden="true" />
    <div class="card flex max-w-md flex-col items-center gap-5 text-center" aria-live="polite">
      <h1 class="card-title">{{ outcome === undefined ? texts.busy : texts.devices.brought(outcome) }}</h1>
      <template v-if="outcome !== undefined">
        <p class="text-muted">{{ texts.devices.bothWork }}</p>
        <ActionButton to="/" :label="texts.toLobby" />
      </template>
    </div>
  </main>
</template>
