import { inject, provide, type InjectionKey } from 'vue'
import type { ClientGame, Seat } from '../../../../core/game/game'
import { playerName } from '../../locales/sentences'
import type { Texts } from '../../locales/texts'

type Computers = () => readonly (string | null)[]

interface SeatLabels {
  /** Whether the seat is the player's own, and its label does not already say so. */
  needsYouTag(game: ClientGame, seat: Seat): boolean
  labelOf(game: ClientGame, seat: Seat): string
}

const computersKey: InjectionKey<Computers> = Symbol()

export function provideComputers(computers: Computers): void {
  provide(computersKey, computers)
}

/** A player who has no name, and only computers for company, is labelled "You". Sentences need a name, so they keep it. */
export function useSeatLabels(texts: Texts): SeatLabels {
  const computers = inject(computersKey, () => [])
  const isCalledYou = (game: ClientGame, seat: Seat): boolean =>
    seat === game.mySeat &&
    playerName(texts, game, seat) === texts.t('player', { number: seat + 1 }) &&
    game.players.every((_, other) => other === seat || computers()[other])

  return {
    needsYouTag: (game, seat) => seat === game.mySeat && !isCalledYou(game, seat),
    labelOf: (game, seat) => (isCalledYou(game, seat) ? texts.t('namelessPlayer') : playerName(texts, game, seat)),
  }
}
