// What a position's standard fields leave out: who the players are, where they sit, and whether they still play.
import * as v from 'valibot'
import { plainLine } from '../game/plainLine'
import { CgpError } from './cgpError'
import { quoted } from './gcgError'

const OPTION = 'wordify-seats'
const VERSION = 1

export interface CgpSeats {
  /** In the order of the racks. One that is not known is empty. */
  names?: readonly string[]
  /** The seat of the player to move, from 0. */
  toMove?: number
  ended?: boolean
  /** The player to move holds more tiles than their rack shows. */
  isRackPartial?: boolean
}

function seatsSchema(players: number): v.GenericSchema<string, CgpSeats> {
  const name = v.pipe(
    v.string(),
    v.transform((text) => plainLine(text)),
  )
  return v.pipe(
    v.string(),
    v.parseJson(),
    v.object({
      version: v.literal(VERSION),
      names: v.optional(v.pipe(v.array(name), v.length(players))),
      toMove: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(players - 1))),
      ended: v.optional(v.boolean()),
      isRackPartial: v.optional(v.boolean()),
    }),
    v.transform(({ names, toMove, ended, isRackPartial }) => ({ names, toMove, ended, isRackPartial })),
  )
}

export function readSeats(options: ReadonlyMap<string, string>, players: number): CgpSeats {
  const text = options.get(OPTION)
  if (text === undefined) return {}
  const read = v.safeParse(seatsSchema(players), text)
  if (!read.success) throw new CgpError('options', 'badOption', { option: OPTION, text: quoted(text) })
  return read.output
}

/** The option's name and value, unless there is nothing to say. */
export function seatsOptions({ names, toMove, ended, isRackPartial }: CgpSeats): [string, string][] {
  const given = Object.entries({ names: names?.some(Boolean) && names, toMove, ended, isRackPartial }).filter(
    ([, value]) => value,
  )
  // In a name, these would end the option or look like a board's rows.
  const text = JSON.stringify({ version: VERSION, ...Object.fromEntries(given) })
    .replaceAll(';', '\\u003b')
    .replaceAll('/', '\\u002f')
  return given.length ? [[OPTION, text]] : []
}
