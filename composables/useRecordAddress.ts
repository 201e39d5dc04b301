import { useMounted, useThrottleFn } from '@vueuse/core'
import { readGcg } from 'wordify-ui/core'

/** Safari refuses more than 100 changes of address in 10 seconds, which a held key would pass. */
const ADDRESS_INTERVAL_MS = 120

/** The fragment, which no server sees, holds the record's text as base64url. */
export function hashOfRecord(gcg: string): string {
  const bytes = Array.from(new TextEncoder().encode(gcg), (byte) => String.fromCharCode(byte)).join('')
  return `#${btoa(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`
}

function recordOfHash(hash: string): string | null {
  try {
    const bytes = atob(hash.slice(1).replaceAll('-', '+').replaceAll('_', '/'))
    const gcg = new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)))
    if (gcg) readGcg(gcg)
    return gcg
  } catch {
    return null
  }
}

interface RecordAddress {
  /** Empty when the address holds no record, and `null` when what it holds is damaged. */
  gcg: ComputedRef<string | null>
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
    gcg: computed(() => recordOfHash(hash.value)),
    move,
    pointTo(turns) {
      move.value = String(turns)
      void write()
    },
  }
}
