<script setup lang="ts">
import type { GameView } from '#shared/games'

// Another seat of the same game is another table.
definePageMeta({ key: (route) => `${route.path}?${route.query.token}` })

const route = useRoute()
const id = String(route.params.id)
const token = route.query.token === undefined ? undefined : String(route.query.token ?? '')

const { data: view, error } = await useFetch<GameView, { data?: { message?: string }; status?: number }>(
  `/api/games/${encodeURIComponent(id)}`,
  { query: { token } },
)

const request = useRequestEvent()
if (request && error.value) setResponseStatus(request, error.value.status)
</script>

<template>
  <HostedGame v-if="view" :id :token :view />
  <ProblemPage v-else :message="error?.data?.message ?? 'The server cannot be reached.'" />
</template>
