import * as v from 'valibot'
import { BOARD_LAYOUT, BOARD_SIZE } from './board'
import { CHALLENGE_RULES, ENDINGS, GOING_OUT_RULES, HOUSE_RULES, type ClockRules, type Rules } from './rules'
import { decimal, integer, keyword, list, mapped, onlyFields, orElse, type Schema } from './schema'
import type { SquareType } from './types'

const MAX_BINGO_BONUS = 1000
const MAX_BAG = 1000
const MAX_CLOCK_MINUTES = 14 * 24 * 60

const SQUARE_TYPES: Record<string, SquareType> = {
  N: 'Normal',
  DL: 'DoubleLetter',
  TL: 'TripleLetter',
  DW: 'DoubleWord',
  TW: 'TripleWord',
}

const squareTypeSchema = mapped(
  keyword(Object.entries(SQUARE_TYPES).flat()),
  (name) => SQUARE_TYPES[name] ?? (name as SquareType),
)
const rowsSchema = list(list(squareTypeSchema, BOARD_SIZE, BOARD_SIZE), BOARD_SIZE, BOARD_SIZE)
const standardSchema = mapped(v.unknown(), () => BOARD_LAYOUT)

/** Nearly every game has the standard board, which is quicker to recognise than to check. */
export const layoutSchema: Schema<SquareType[][]> = v.lazy((rows) =>
  rows === BOARD_LAYOUT || isStandard(rows) ? standardSchema : rowsSchema,
)

function isStandard(rows: unknown): boolean {
  const isRow = (row: unknown, y: number): boolean =>
    Array.isArray(row) && row.length === BOARD_SIZE && BOARD_LAYOUT[y]!.every((type, x) => type === row[x])
  return Array.isArray(rows) && rows.length === BOARD_SIZE && BOARD_LAYOUT.every((_, y) => isRow(rows[y], y))
}

const clockSchema: Schema<ClockRules> = mapped(
  onlyFields({
    minutes: v.pipe(decimal(0, MAX_CLOCK_MINUTES), v.gtValue(0, 'must be more than 0')),
    incrementSeconds: orElse(decimal(0, MAX_CLOCK_MINUTES * 60), 0),
    overtimeMinutes: orElse(decimal(0, MAX_CLOCK_MINUTES), 0),
  }),
  ({ minutes, incrementSeconds, overtimeMinutes }) => ({
    minutes,
    ...(incrementSeconds && { incrementSeconds }),
    ...(overtimeMinutes && { overtimeMinutes }),
  }),
)

/** Reads any part of the rules, and takes the rest from `base`. */
export function rulesSchemaOver(base: Rules): Schema<Rules> {
  const given = onlyFields({
    boardLayout: orElse(layoutSchema, base.boardLayout),
    bingoBonus: orElse(integer(0, MAX_BINGO_BONUS), base.bingoBonus),
    minBagToExchange: orElse(integer(1, MAX_BAG), base.minBagToExchange),
    ending: orElse(keyword(ENDINGS), base.ending),
    goingOut: orElse(keyword(GOING_OUT_RULES), base.goingOut),
    challenge: orElse(keyword(CHALLENGE_RULES), base.challenge),
    clock: orElse(clockSchema, base.clock),
  })
  return orElse(given as Schema<Rules>, base)
}

/** Any part of the rules, or none. The rest are the house rules. */
export const rulesSchema: Schema<Rules> = rulesSchemaOver(HOUSE_RULES)
