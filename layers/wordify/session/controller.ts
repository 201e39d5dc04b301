import * as v from 'valibot'
import { checked, list, positionSchema, tileSchema } from '../../../core/game/schema'
import { composed, isUnassignedBlank, RACK_SIZE } from '../../../core/game/tiles'
import type { Placement } from '../../../core/game/types'
import type { IGameCommandSender } from './commandSender'
import type { GameSync } from './gameSync'
import type { Outbox } from './outbox'

interface Parts extends Pick<IGameCommandSender, 'requestPotentialScore' | 'connect' | 'disconnect'> {
  sync: GameSync
  outbox: Outbox
}

const placement = v.object({
  pos: positionSchema,
  tile: v.pipe(
    tileSchema,
    v.check((tile) => !isUnassignedBlank(tile), 'a blank on the board needs a letter'),
  ),
})

function placementsFrom(input: unknown, min: number): Placement[] {
  return checked('placements', list(placement, RACK_SIZE, min), input)
}

function textFrom(input: unknown, name: string): string {
  return composed(checked(name, v.string(), input).trim())
}

/** The session's public face. Hosts call it too, so it checks its arguments. */
export function createController({ sync, outbox, ...parts }: Parts): IGameCommandSender {
  return {
    ...parts,
    submitBoardMove: (placements) => sync.submit({ type: 'boardMove', placements: placementsFrom(placements, 1) }),
    // The server accepts an empty exchange, and the turn is wasted.
    submitExchangeMove: (tiles) =>
      sync.submit({ type: 'exchange', exchanged: checked('tiles', list(tileSchema, RACK_SIZE, 1), tiles) }),
    submitPassMove: () => sync.submit({ type: 'pass' }),
    submitChallenge: () => sync.submit({ type: 'challenge' }),
    submitResignMove: () => sync.submit({ type: 'resign' }),
    requestPotentialScore: (placements) => parts.requestPotentialScore(placementsFrom(placements, 0)),
    sendChatMessage(input) {
      const message = textFrom(input, 'message')
      return !!message && outbox.post({ type: 'say', message })
    },
    requestDefinition: (word) => outbox.post({ type: 'define', word: textFrom(word, 'word') }),
  }
}
