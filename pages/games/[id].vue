<script setup lang="ts">
import type { GameView } from '#shared/games'

/** The socket brings only what is said after these. */
const CHAT_LINES = 100

// Another seat of the same game is another table.
definePageMeta({ key: (route) => `${route.path}?${route.query.token}` })

const texts = useTexts()
const route = useRoute()
const id = bareKey(route.params.id)
const token = keyIn(route.query, 'token')
const invitation = keyIn(route.query, 'invitation')

const fetchView = (): Promise<GameView> =>
  $fetch<GameView>(`/api/games/${encodeURIComponent(id)}`, {
    query: { token, invitation, chatLines: CHAT_LINES },
    timeout: REQUEST_TIMEOUT_MS,
    retry: false,
  })
const { data: view, error, pending, refresh } = await useAsyncData(`game ${id} ${token} ${invitation}`, fetchView)
useRetryUntilReached(error, refresh)
useLinkPreview(view, invitation !== undefined)

const request = useRequestEvent()
if (request && error.value) setResponseStatus(request, error.value.status)
const canRetry = computed(() => ![403, 404].includes(error.value?.status ?? 0))

const recentGames = useRecentGamesStore()
const wasFreed = ref(false)
onMounted(() =>
  watch(
    () => error.value?.status,
    (status) => (wasFreed.value = status === 403 && token !== undefined && recentGames.forgetSeat(id, token)),
    { immediate: true },
  ),
)
</script>

<template>
  <HostedGame v-if="view" :id :token :invitation :view @unseated="refresh()" />
  <LazyProblemPage
    v-else
    :message="wasFreed ? texts.seating.wasFreed : describeFailure(error ?? {}, texts)"
    :is-retrying="pending"
    :on-retry="canRetry ? () => refresh() : undefined"
  />
</template>
