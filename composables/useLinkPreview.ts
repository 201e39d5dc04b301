import type { GameView } from '#shared/games'

/**
 * What a chat app shows for a game's link: who plays, in the game's language. It names no address, since the true one
 * holds a secret, and some apps would send people to any other in its place.
 */
export function useLinkPreview(view: Readonly<Ref<GameView | undefined>>, isInvitation: boolean): void {
  if (!import.meta.server || !view.value) return
  const { language, seats, freeSeats, state } = view.value
  const texts = textsIn(language)
  const names = state.players.filter((_, seat) => !freeSeats.includes(seat)).map(({ name }) => name)
  const game = texts.gameOf(new Intl.ListFormat(language).format(names))
  const host = state.players[seats.indexOf('human')]
  const isInviting = isInvitation && host && freeSeats.length > 0
  useSeoMeta({
    ogSiteName: 'Wordify',
    ogType: 'website',
    ogTitle: isInviting ? texts.invitedBy(host.name) : game,
    ogDescription: isInviting ? `${game}. ${texts.seatsFree(freeSeats.length)}.` : texts.description,
    ogImage: `${useOrigin()}/icon-512.png`,
    twitterCard: 'summary',
  })
}
