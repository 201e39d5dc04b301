import * as v from 'valibot'
import { MAX_FRAME_LENGTH } from '../game/limits'
import { badInput, checked, type Schema } from '../game/schema'
import type { Malformed, ServerEvent } from './messages'
import { MOVE_FRAMES } from './moveFrames'
import { UPDATE_FRAMES } from './updateFrames'
import { REPLY_FRAMES } from './replyFrames'

const envelopeSchema = v.object({ command: v.string(), payload: v.nullish(v.unknown()) })

function envelopeOf(frame: unknown): v.InferOutput<typeof envelopeSchema> {
  if (typeof frame !== 'string') throw badInput('frame', 'is not text')
  if (frame.length > MAX_FRAME_LENGTH) throw badInput('frame', `is longer than ${MAX_FRAME_LENGTH} characters`)
  return checked('frame', envelopeSchema, JSON.parse(frame))
}

/** Never throws. */
export function decodeFrame(frame: unknown): ServerEvent {
  let insteadOf: Malformed['insteadOf']
  try {
    const { command, payload } = envelopeOf(frame)
    insteadOf = REPLY_FRAMES.has(command) ? 'reply' : MOVE_FRAMES.has(command) ? 'move' : undefined
    const schema: Schema<ServerEvent> | undefined = REPLY_FRAMES.get(command) ?? UPDATE_FRAMES.get(command)
    return schema ? checked(command, schema, payload) : { type: 'other', command, payload }
  } catch (error) {
    return { type: 'malformed', reason: (error as Error).message, insteadOf }
  }
}
