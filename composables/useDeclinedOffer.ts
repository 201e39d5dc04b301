import type { GameView, Offer } from '#shared/games'
import type { DemoTexts } from '../texts/en'

interface DeclinedOffer {
  /** Who has declined. Empty if nobody has, or once that is old news. */
  message: Readonly<Ref<string>>
  /** Whether that leaves the visitor no game to see. */
  hasNoGame: Readonly<Ref<boolean>>
  onOtherFrame(command: string, payload: unknown): void
}

/** For a game that is itself a rematch. */
export function useDeclinedOffer({ offer: known, state }: GameView, texts: DemoTexts): DeclinedOffer {
  const { players, myPlayerNumber: seat } = state
  const offer = shallowRef(known)
  const hasNoGame = computed(() => !!offer.value?.isCalledOff || !!offer.value?.declinedBy.includes(seat!))
  const isFirstRound = state.moveHistory.length <= players.length

  return {
    message: computed(() =>
      hasNoGame.value || isFirstRound ? whoDeclined({ offer: offer.value, players }, seat, texts) : '',
    ),
    hasNoGame,
    onOtherFrame(command, payload) {
      if (command === 'offer') offer.value = payload as Offer
    },
  }
}
