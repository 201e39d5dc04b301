import { useMounted, useThrottleFn } from '@vueuse/core'
import { recordOfHash, type LinkedRecord } from '../utils/recordLink'

interface RecordAddress {
  linked: ComputedRef<LinkedRecord>
  move: Readonly<Ref<string | undefined>>
  pointTo(move: number): void
}

/** The record and the move that the address points to. */
export function useRecordAddress(): RecordAddress {
  const route = useRoute()
  const router = useRouter()
  // The server renders the page without the fragment.
  const isMounted = useMounted()
  const move = shallowRef(route.query.move?.toString())
  let written = move.value

  const write = useThrottleFn(
    () => {
      // The visitor may have left while this waited.
      const { path, query, hash } = router.currentRoute.value
      if (path !== route.path || query.move === move.value) return
      written = move.value
      void router.replace({ query: { ...query, move: written }, hash })
    },
    ADDRESS_INTERVAL_MS,
    true,
  )

  // The address lags behind the steps, so only a change that came from elsewhere is followed.
  watch([() => route.query.move?.toString(), () => route.hash], ([wanted, hash], [, hashBefore]) => {
    if (wanted !== written || hash !== hashBefore) move.value = written = wanted
  })

  const hash = computed(() => (isMounted.value ? route.hash : ''))
  return {
    linked: computed(() => recordOfHash(hash.value)),
    move,
    pointTo(turns) {
      move.value = String(turns)
      void write()
    },
  }
}
