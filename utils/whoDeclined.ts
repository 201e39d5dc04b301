import type { Offer } from '#shared/games'
import type { DemoTexts } from '../texts/en'

/** Who has declined a rematch, as told to one of its seats. Empty if nobody has. */
export function whoDeclined(
  { offer, players }: { offer: Offer | null; players: readonly { name: string }[] },
  seat: number | null,
  texts: DemoTexts,
): string {
  return (offer?.declinedBy ?? [])
    .map((other) => (other === seat ? texts.youDeclined : texts.rematchDeclined(players[other]!.name)))
    .join(' ')
}
