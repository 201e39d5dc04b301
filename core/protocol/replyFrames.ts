import * as v from 'valibot'
import { integer, list, mapped, textSchema, valuedTileSchema, type Schema } from '../game/schema'
import { RACK_SIZE } from '../game/tiles'
import type { Command, Reply } from './messages'
import { problemOf } from './serverErrors'

function accepted(to: Command['type']): Schema<Reply> {
  return mapped(v.unknown(), () => ({ type: 'accepted', to }))
}

function acceptedWithRack(to: Command['type']): Schema<Reply> {
  return mapped(v.object({ rack: list(valuedTileSchema, RACK_SIZE) }), ({ rack }) => ({ type: 'accepted', to, rack }))
}

const score: Schema<Reply> = mapped(v.object({ potentialScore: integer() }), ({ potentialScore }) => ({
  type: 'accepted',
  to: 'score',
  score: potentialScore,
}))

const refusal: Schema<Reply> = v.pipe(
  v.object({ error: textSchema, reason: textSchema }),
  v.transform(({ error, reason }) => error || reason),
  v.check((text) => !!text, 'has neither an error nor a reason'),
  v.transform((text): Reply => ({ type: 'refused', problem: problemOf(text) })),
)

/** The payload of each frame that answers a request. */
export const REPLY_FRAMES: ReadonlyMap<string, Schema<Reply>> = new Map([
  ['potentialScore', score],
  ['boardMoveSuccess', acceptedWithRack('boardMove')],
  ['exchangeMoveSuccess', acceptedWithRack('exchange')],
  ['passMoveSuccess', accepted('pass')],
  ['resignMoveSuccess', accepted('resign')],
  ['challengeMoveSuccess', accepted('challenge')],
  ['chatSuccess', accepted('say')],
  ['askDefinitionSuccess', accepted('define')],
  ['error', refusal],
])
