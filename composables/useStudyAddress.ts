import { useThrottleFn } from '@vueuse/core'

interface Opening {
  /** Marks the history entries of this board. The view adds one for each dialog, and goes back when it closes. */
  id: number
  cgp?: string
}

interface StudyAddress {
  /** What the address last asked for. `undefined` on the server, which never sees the fragment. */
  opening: Readonly<Ref<Opening | undefined>>
  /** The position on show. */
  shown: Readonly<Ref<string | undefined>>
  pointTo(cgp: string): void
}

/** Keeps the position in the address, so that a reload loses nothing, and opens one that is put there. */
export function useStudyAddress(): StudyAddress {
  const router = useRouter()
  const { path } = useRoute()
  const opening = shallowRef<Opening>()
  const shown = shallowRef<string>()

  const isOwnEntry = (): boolean => !!opening.value && history.state?.study === opening.value.id

  const write = useThrottleFn(
    () => {
      const hash = shown.value === undefined ? '' : hashOfPosition(shown.value)
      const route = router.currentRoute.value
      // The visitor may have left while this waited.
      if (route.path !== path || route.hash === hash) return
      void router.replace({ hash })
    },
    ADDRESS_INTERVAL_MS,
    true,
  )

  function follow(): void {
    const route = router.currentRoute.value
    if (route.path !== path) return
    if (!isOwnEntry()) {
      shown.value = positionOfHash(route.hash)
      opening.value = { id: Math.random(), cgp: shown.value }
      history.replaceState({ ...history.state, study: opening.value.id }, '')
    }
    void nextTick(write)
  }
  onMounted(() => watch(router.currentRoute, follow, { immediate: true }))

  return {
    opening,
    shown,
    pointTo(cgp) {
      shown.value = cgp
      void nextTick(write)
    },
  }
}
