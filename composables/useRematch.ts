import { useMounted } from '@vueuse/core'
import { linksTo, type Rematch } from '#shared/games'
import type { DemoTexts } from '../texts/en'

interface RematchControls {
  /** The rematch, unless the visitor only watches, or has declined it. */
  offer: Readonly<Ref<Rematch | null>>
  decline(): void
  /** Goes to the rematch, making it first if nobody has. */
  playAgain: ReturnType<typeof useRequest>
  onOtherFrame(command: string, payload: unknown): void
}

export function useRematch(
  id: string,
  token: string | undefined,
  known: Rematch | null,
  texts: DemoTexts,
): RematchControls {
  const router = useRouter()
  const recentGames = useRecentGamesStore()
  const rematch = shallowRef(known)
  // The server cannot know what this browser has declined.
  const isLive = useMounted()
  const isWanted = computed(() => isLive.value && token !== undefined && !recentGames.find(id)?.hasDeclinedRematch)

  async function goToRematch(): Promise<void> {
    rematch.value ??= await postFromSeat<Rematch>(id, token!, 'rematch')
    await router.push(linksTo('', rematch.value.id, token).url)
  }

  return {
    offer: computed(() => (isWanted.value ? rematch.value : null)),
    decline: () => recentGames.declineRematch(id),
    playAgain: useRequest(
      goToRematch,
      computed(() => texts),
    ),
    onOtherFrame(command, payload) {
      if (command === 'rematch') rematch.value = payload as Rematch
    },
  }
}
