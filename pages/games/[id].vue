<script setup lang="ts">
import type { GameView } from '#shared/games'

/** The socket brings only what is said after these. */
const CHAT_LINES = 100

// Another seat of the same game is another table.
definePageMeta({ key: (route) => `${route.path}?${route.query.token}` })

const texts = useTexts()
const route = useRoute()
const id = String(route.params.id)
const token = route.query.token === undefined ? undefined : String(route.query.token ?? '')
const invitation = route.query.invitation?.toString()

const fetchView = (): Promise<GameView> =>
  $fetch<GameView>(`/api/games/${encodeURIComponent(id)}`, {
    query: { token, chatLines: CHAT_LINES },
    timeout: REQUEST_TIMEOUT_MS,
    retry: false,
  })
const { data: view, error, pending, refresh } = await useAsyncData(`game ${id} ${token}`, fetchView)

const request = useRequestEvent()
if (request && error.value) setResponseStatus(request, error.value.status)
const mayPass = computed(() => ![403, 404].includes(error.value?.status ?? 0))
</script>

<template>
  <HostedGame v-if="view" :id :token :invitation :view />
  <LazyProblemPage
    v-else
    :message="describeFailure(error ?? {}, texts)"
    :is-retrying="pending"
    :on-retry="mayPass ? () => refresh() : undefined"
  />
</template>
