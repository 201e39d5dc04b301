// A client's frames, as a server reads them. `encode.ts` writes them.
import * as v from 'valibot'
import { BOARD_SIZE } from '../game/board'
import { MAX_LETTER_LENGTH, MAX_MESSAGE_LENGTH, MAX_WORD_LENGTH } from '../game/limits'
import { BLANK_KEY, RACK_SIZE } from '../game/tiles'

const Coordinate = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(BOARD_SIZE))
const WireTile = v.object({ letter: v.pipe(v.string(), v.maxLength(MAX_LETTER_LENGTH)), value: v.number() })

const Placements = v.pipe(
  v.array(v.object({ pos: v.object({ x: Coordinate, y: Coordinate }), tile: WireTile })),
  v.maxLength(RACK_SIZE),
  v.mapItems(({ pos, tile }) => ({ ...pos, letter: tile.letter, blank: tile.value === 0 })),
)

// An assigned blank corrupts the real server's rack. Here it is a blank like any other.
const TileKeys = v.pipe(
  v.array(WireTile),
  v.maxLength(RACK_SIZE),
  v.mapItems(({ letter, value }) => (value === 0 ? BLANK_KEY : letter)),
)

function textUpTo(limit: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check((text) => text.trim() !== '', 'It is empty'),
    v.check((text) => [...text].length <= limit, `It is longer than ${limit} characters`),
  )
}

const RequestSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant('command', [
    v.object({ command: v.literal('potentialScore'), payload: Placements }),
    v.object({ command: v.literal('boardMove'), payload: Placements }),
    v.object({ command: v.literal('exchangeMove'), payload: TileKeys }),
    v.object({ command: v.literal('passMove'), payload: v.unknown() }),
    v.object({ command: v.literal('resignMove'), payload: v.unknown() }),
    v.object({
      command: v.literal('challengeMove'),
      payload: v.nullish(v.object({ moveCount: v.nullish(v.number()) })),
    }),
    v.object({ command: v.literal('say'), payload: v.object({ message: textUpTo(MAX_MESSAGE_LENGTH) }) }),
    v.object({ command: v.literal('askDefinition'), payload: v.object({ word: textUpTo(MAX_WORD_LENGTH) }) }),
  ]),
)

export type ClientRequest = v.InferOutput<typeof RequestSchema>

/** Reads a client's frame, or gives an error that names the field at fault. */
export function parseRequest(text: string): ClientRequest | { error: string } {
  const result = v.safeParse(RequestSchema, text, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  return { error: `Bad ${v.getDotPath(issue) ?? 'frame'}: ${issue.message}` }
}
