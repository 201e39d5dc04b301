<script setup lang="ts">
import * as v from 'valibot'
import { RecentGameSchema, type RecentGame } from '~/stores/recentGames'
import type { GamesLinkFault } from '~/utils/gamesLink'

const texts = useTexts()
const route = useRoute()
const router = useRouter()
const recentGames = useRecentGamesStore()
useHead({ title: () => `${texts.value.devices.title} · Wordify` })

/** How many games the link has brought, or why it has brought none. */
const outcome = ref<number | GamesLinkFault>()

/** This browser's own seat wins over the link's, unless the server says that it is gone. */
async function addGames(brought: RecentGame[]): Promise<void> {
  recentGames.load()
  const disputed = brought.filter((game) => ownTokenOf(recentGames.find(game.id) ?? game) !== ownTokenOf(game))
  await Promise.all(disputed.map(({ id }) => recentGames.checkSeat(id)))
  recentGames.update((own) => mergeGames(own, brought))
}

async function bringGames(hash: string): Promise<void> {
  if (!hash) {
    // After a reload the link has been used, and its games are in the lobby.
    if (outcome.value === undefined) await router.replace('/')
    return
  }
  const brought = await gamesOfHash(hash, (entry) => v.is(RecentGameSchema, entry))
  if (Array.isArray(brought)) await addGames(brought)
  outcome.value = Array.isArray(brought) ? brought.length : brought
  // The tokens must not stay where they can be seen, shared or bookmarked.
  await router.replace({ hash: '' })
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
