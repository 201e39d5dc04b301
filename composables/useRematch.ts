import { isSummary, linksTo, seatInRematch, type GameSummary, type GameView, type Rematch } from '#shared/games'
import type { DemoTexts } from '../texts/en'

export interface RematchControls {
  /** Whether the visitor can be the one to offer it. */
  canOffer: Readonly<Ref<boolean>>
  /** Whether there is one for the visitor to go to. */
  canPlay: Readonly<Ref<boolean>>
  canDecline: Readonly<Ref<boolean>>
  /** Who offers it, or has declined it. */
  news: Readonly<Ref<string>>
  /** Goes to the rematch, making it first if nobody has. */
  playAgain: ReturnType<typeof useRequest>
  decline: ReturnType<typeof useRequest>
  onOtherFrame(command: string, payload: unknown): void
}

/** The rematch of the game on show. It is only for the game's players. */
export function useRematch(
  id: string,
  token: string | undefined,
  view: GameView,
  hasEnded: Readonly<Ref<boolean>>,
  texts: DemoTexts,
): RematchControls {
  const router = useRouter()
  const rematch = shallowRef(view.rematch)
  const seat = seatInRematch(view.state.myPlayerNumber ?? 0, view.seats.length)

  const { summaries } = useSummaries(() => {
    if (!token || !hasEnded.value) return []
    // A seat may have been taken, freed or declined between the page's opening and the game's end.
    return rematch.value ? [rematch.value.id] : view.state.gameEnded ? [] : [id]
  })
  const allowsRematch = computed(() => {
    const summary = summaries.value[id]
    return isSummary(summary) ? summary.allowsRematch : view.allowsRematch
  })
  const declined = shallowRef<GameSummary>()
  const standing = computed(() => {
    const summary = declined.value ?? summaries.value[rematch.value?.id ?? '']
    return isSummary(summary) ? summary : undefined
  })
  const answer = computed(() => standing.value && answerOf(standing.value, seat))
  const canDecline = computed(() => answer.value === 'awaited')
  watch(answer, (given) => given === 'closed' && closeOfferAlerts(id, rematch.value!.id, given))

  async function goToRematch(): Promise<void> {
    rematch.value ??= await postFromSeat<Rematch>(id, token!, 'rematch')
    await router.push(linksTo('', rematch.value.id, token).url)
  }

  async function decline(): Promise<void> {
    declined.value = await postFromSeat<GameSummary>(rematch.value!.id, token!, 'decline')
  }

  return {
    canOffer: computed(() => token !== undefined && !rematch.value && allowsRematch.value),
    canPlay: computed(() => !!answer.value && answer.value !== 'closed' && !standing.value?.offer?.isCalledOff),
    canDecline,
    news: computed(() => {
      if (!standing.value) return ''
      const offer = canDecline.value ? texts.rematchOffer(rematch.value!.name) : ''
      return `${offer} ${whoDeclined(standing.value, seat, texts)}`.trim()
    }),
    playAgain: useRequest(
      goToRematch,
      computed(() => texts),
    ),
    decline: useRequest(
      decline,
      computed(() => texts),
    ),
    onOtherFrame(command, payload) {
      if (command === 'rematch') rematch.value = payload as Rematch
    },
  }
}
