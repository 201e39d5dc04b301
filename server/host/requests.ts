import * as v from 'valibot'
import { LANGUAGES, LEVELS, MAX_SUMMARIES, SEAT_KINDS, type NewGame } from '../../shared/games'
import { NameSchema } from '../../engine/room/names'
import { rulesSchema } from '../../core/game/rulesSchema'
import { MAX_PLAYERS, MAX_WORD_LENGTH, MIN_PLAYERS } from '../../core/game/limits'

// What the API accepts. Each message follows the name of its field.

const SEAT_COUNT = `must be a list of ${MIN_PLAYERS} to ${MAX_PLAYERS} seats`
const NAME_COUNT = 'must be a list with at most one name for each seat'

const whatIsMissing = ({ path }: v.BaseIssue<unknown>): string => (path ? 'is required' : 'must be a JSON object')

function oneOf<const Option extends string>(options: readonly Option[]): v.GenericSchema<string, Option> {
  const message = `must be ${options.map((option) => `"${option}"`).join(' or ')}`
  return v.pipe(v.string(message), v.trim(), v.toLowerCase(), v.picklist(options, message))
}

export const NewGameSchema: v.GenericSchema<unknown, NewGame> = v.pipe(
  v.object(
    {
      language: oneOf(LANGUAGES),
      seats: v.pipe(
        v.array(oneOf(SEAT_KINDS), SEAT_COUNT),
        v.minLength(MIN_PLAYERS, SEAT_COUNT),
        v.maxLength(MAX_PLAYERS, SEAT_COUNT),
      ),
      level: v.nullish(oneOf(LEVELS), 'easy'),
      names: v.nullish(v.array(v.nullable(NameSchema), NAME_COUNT), []),
      rules: rulesSchema,
    },
    whatIsMissing,
  ),
  v.forward(
    v.check(({ names, seats }) => names.length <= seats.length, NAME_COUNT),
    ['names'],
  ),
)

export const SeatRequestSchema = v.object(
  {
    invitation: v.pipe(v.string('must be text'), v.trim()),
    name: v.nullish(NameSchema, ''),
    token: v.nullish(v.pipe(v.string('must be text'), v.regex(/^[0-9a-f]{32}$/, 'must be 32 lower-case hex digits'))),
  },
  whatIsMissing,
)

export const NameRequestSchema = v.object({ name: v.pipe(NameSchema, v.nonEmpty('must not be empty')) }, whatIsMissing)

export const FreeSeatRequestSchema = v.object({ seat: v.number('must be a number') }, whatIsMissing)

export const ViewQuerySchema = v.object({
  invitation: v.optional(v.pipe(v.string(), v.trim())),
  chatLines: v.optional(v.pipe(v.string(), v.trim(), v.digits('must be a whole number'), v.transform(Number))),
})

export const MeaningsQuerySchema = v.object(
  {
    language: oneOf(LANGUAGES),
    word: v.pipe(
      v.string(),
      v.trim(),
      v.normalize(),
      v.nonEmpty('must not be empty'),
      v.maxLength(MAX_WORD_LENGTH, `must have at most ${MAX_WORD_LENGTH} characters`),
    ),
  },
  whatIsMissing,
)

export const SummariesQuerySchema = v.object(
  {
    ids: v.pipe(
      v.string(),
      v.transform((ids) => ids.split(/[\s,]+/).filter(Boolean)),
      v.maxLength(MAX_SUMMARIES, `must name at most ${MAX_SUMMARIES} games`),
    ),
  },
  whatIsMissing,
)
