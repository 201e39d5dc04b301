import { linksTo, type Rematch } from '#shared/games'
import type { Texts } from '../texts/en'

interface RematchControls {
  rematch: Readonly<Ref<Rematch | null>>
  /** Goes to the rematch, making it first if nobody has. An observer has no token, and can only follow. */
  playAgain: ReturnType<typeof useRequest>
  onOtherFrame(command: string, payload: unknown): void
}

export function useRematch(
  id: string,
  token: string | undefined,
  known: Rematch | null,
  texts: Texts,
): RematchControls {
  const router = useRouter()
  const rematch = shallowRef(known)

  async function goToRematch(): Promise<void> {
    rematch.value ??= await post<Rematch>(`/api/games/${id}/rematch?${new URLSearchParams({ token: token ?? '' })}`)
    await router.push(linksTo('', rematch.value.id, token).url)
  }

  return {
    rematch,
    playAgain: useRequest(
      goToRematch,
      computed(() => texts),
    ),
    onOtherFrame(command, payload) {
      if (command === 'rematch') rematch.value = payload as Rematch
    },
  }
}
