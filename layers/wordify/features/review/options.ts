import * as v from 'valibot'
import type { Adviser } from '../../../../core/game/adviser'
import { checked } from '../../../../core/game/schema'

const adviserSchema = v.nullish(v.object({ hasWord: v.function(), bestMoves: v.function() }))

/** Throws an error that names the field. Gives the host's own object, whose methods may need their `this`. */
export function readAdviser({ adviser }: { adviser?: Adviser | null }): Adviser | null {
  checked('options.adviser', adviserSchema, adviser)
  return adviser ?? null
}
