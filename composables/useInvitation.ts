import { linksTo, type GameView } from '#shared/games'

/** Whether an invitation can still give a seat, and if not, why. */
export type InvitationStatus = 'seatFree' | 'seatsGone' | 'ended' | 'damaged'

interface Invitation {
  /** Absent for a player, and for a watcher who was never invited. */
  invitationStatus: Readonly<Ref<InvitationStatus | undefined>>
  /** The one in the address, or else the one that this browser has kept. */
  invitation: Readonly<Ref<string | undefined>>
  isTakeSeatOpen: Ref<boolean>
}

/** Notes the game in this browser's list. One who comes by invitation is offered a seat, or led to the seat that they have. */
export function useInvitation(
  id: string,
  token: string | undefined,
  given: string | undefined,
  view: GameView,
): Invitation {
  const recentGames = useRecentGamesStore()
  const router = useRouter()
  const invitationStatus = ref<InvitationStatus>()
  const invitation = ref<string>()
  const isTakeSeatOpen = ref(false)

  /** People go back to a game by the link that they were sent. A claim may have got its seat and lost its reply. */
  async function returnToSeat(held: string | undefined): Promise<boolean> {
    if (!held) return false
    if (await isTokenRefused(id, held)) {
      recentGames.forgetSeat(id, held)
      return false
    }
    await router.replace(linksTo('', id, held).url)
    return true
  }

  onMounted(async () => {
    const { language, seats, isInvited, freeSeats } = view
    const seat = view.state.myPlayerNumber
    const known = recentGames.remember({ id, language, seats, seat, token, invitation: isInvited ? given : undefined })
    // The seat that this browser knew may have been freed, and this one taken in its place.
    if (seat !== null && known.seat !== seat) await recentGames.checkSeat(id)
    const isArriving = given !== undefined
    if (seat !== null || (!isArriving && known.seat !== null)) return
    if (await returnToSeat(ownTokenOf(known) ?? known.claim)) return

    invitation.value = isInvited ? given : known.invitation
    if (invitation.value && view.state.gameEnded) invitationStatus.value = 'ended'
    else if (invitation.value) invitationStatus.value = freeSeats.length > 0 ? 'seatFree' : 'seatsGone'
    else if (isArriving) invitationStatus.value = 'damaged'
    isTakeSeatOpen.value = isArriving
  })

  return { invitationStatus, invitation, isTakeSeatOpen }
}
