import type { H3Event } from 'h3'
import type { HostedGame } from '../host/hostedGame'
import { tokenOf, withGame } from '../host/http'
import { Unavailable } from '../host/unavailable'

/** Acts for the player whose token the address holds. A watcher is refused. */
export function asPlayer<Result>(
  event: H3Event,
  act: (player: { game: HostedGame; seat: number; token: string }) => Result,
): Promise<Awaited<Result>> {
  return withGame(event, ({ game, seat }) => {
    if (seat === null) throw new Unavailable(403, 'Only a player has alerts.')
    return act({ game, seat, token: tokenOf(event)! })
  })
}
