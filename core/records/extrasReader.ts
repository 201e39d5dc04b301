import * as v from 'valibot'
import { BOARD_SIZE } from '../game/board'
import { MAX_PLAYERS } from '../game/limits'
import type { Rules } from '../game/rules'
import { rulesSchemaOver } from '../game/rulesSchema'
import { badInput, list, orElse, readLetterTable } from '../game/schema'
import { sum } from '../game/scoring'
import type { KnownTiles } from '../languages/tileSets'
import { completedTiles } from '../languages/tileSetSchema'
import { EXTRAS_VERSION, SQUARE_SYMBOLS } from './extras'

export interface Extras {
  rules: Rules
  tileSet?: KnownTiles
  racks: readonly string[]
}

/** Each tile of a set is listed when its bag is worked out. */
const MAX_TILES = 10_000

const SQUARE_TYPES = new Map(Object.entries(SQUARE_SYMBOLS).map(([type, symbol]) => [symbol, type]))
const ROW = new RegExp(`.{1,${BOARD_SIZE}}`, 'g')

const extrasSchema = v.looseObject({
  board: orElse(v.pipe(v.string(), v.length(BOARD_SIZE ** 2)), null),
  tileSet: orElse(v.looseObject({}), null),
  racks: orElse(list(v.string(), MAX_PLAYERS), []),
})

/** A view may be given a set that no game of ours could be dealt from, so this asks less than `readTileSet`. */
function ownTileSet(given: Record<string, unknown>): KnownTiles {
  const [values, counts] = [readLetterTable(given.values, 'values'), readLetterTable(given.counts, 'counts')]
  if (!values || sum(Object.values(counts ?? {})) > MAX_TILES) throw badInput('tileSet', 'is not a set of tiles')
  return { ...completedTiles(values, counts, given, 'tileSet'), values, counts }
}

/** Reads what `extrasText` wrote, over the rules in `base`. It is `null` for a damaged text or another version. */
export function readExtras(text: string, base: Rules): Extras | null {
  const version = `${EXTRAS_VERSION} `
  if (!text.startsWith(version)) return null
  try {
    const { board, tileSet, racks, ...rules } = v.parse(extrasSchema, JSON.parse(text.slice(version.length)))
    const boardLayout = board?.match(ROW)?.map((row) => [...row].map((symbol) => SQUARE_TYPES.get(symbol)))
    return {
      rules: v.parse(rulesSchemaOver(base), { ...rules, boardLayout }),
      tileSet: tileSet ? ownTileSet(tileSet) : undefined,
      racks,
    }
  } catch {
    return null
  }
}
