import * as v from 'valibot'
import { assess, bestMoves, hasWord } from '../../../engine/adviser/adviser'
import { analyse } from '../../../engine/adviser/analyse'
import { describeWord } from '../../../engine/words/description'
import { findWords, searchWords } from '../../../engine/words/finder'
import type { Lexicon } from '../../../engine/words/lexicon'
import type { AdviserPosition, WordQuery } from '../../../core/game/adviser'
import type { TurnMove } from '../../../core/game/move'
import { SQUARE_COUNT } from '../../../core/game/board'
import { MAX_PLAYERS } from '../../../core/game/limits'
import { rulesSchema } from '../../../core/game/rulesSchema'
import { byType, checked, integer, list, orElse, positionSchema, tileSchema } from '../../../core/game/schema'
import { RACK_SIZE } from '../../../core/game/tiles'
import type { AdviserApi, ProgressApi } from './api'

const MAX_INCLUDED = 100

const rackSchema = list(tileSchema, RACK_SIZE)

const situationSchema = v.object({
  placedTiles: orElse(list(v.object({ position: positionSchema, tile: tileSchema }), SQUARE_COUNT), []),
  rack: rackSchema,
  tilesRemaining: integer(0),
  rules: rulesSchema,
  scorelessTurns: orElse(integer(0), 0),
})

const analysisPositionSchema = v.object({
  ...situationSchema.entries,
  lead: orElse(integer(), 0),
  players: orElse(integer(2, MAX_PLAYERS), 2),
})

const moveSchema = byType<TurnMove>({
  boardMove: v.object({
    type: v.literal('boardMove'),
    placements: list(v.object({ pos: positionSchema, tile: tileSchema }), RACK_SIZE),
  }),
  exchange: v.object({ type: v.literal('exchange'), exchanged: rackSchema }),
  pass: v.object({ type: v.literal('pass') }),
})

const includingSchema = orElse(list(moveSchema, MAX_INCLUDED), [])

const querySchema = v.object({ letters: v.nullish(v.string()), pattern: v.nullish(v.string()) })

const queryIn = (text: string): WordQuery => checked('query', querySchema, JSON.parse(text) ?? {})
const positionIn = (text: string): AdviserPosition => checked('position', situationSchema, JSON.parse(text))

export function createAdviserApi(progress: ProgressApi['progress'], lexicon: () => Lexicon): AdviserApi {
  return {
    hasWord: (word) => hasWord(checked('word', v.string(), word), lexicon()),
    bestMoves: (position, count) => bestMoves(positionIn(position), count, lexicon()),
    assess: (position, move) => assess(positionIn(position), checked('move', moveSchema, JSON.parse(move)), lexicon()),
    findWords: (query) => findWords(queryIn(query), lexicon()),
    searchWords: (query, count) => searchWords(queryIn(query), count, lexicon()),
    describeWord: (word) => describeWord(checked('word', v.string(), word), lexicon()),
    analyse: ({ position, including, effort, isWatched }) =>
      analyse(
        checked('position', analysisPositionSchema, JSON.parse(position)),
        {
          effort,
          including: checked('options.including', includingSchema, JSON.parse(including)),
          onProgress: isWatched ? progress : undefined,
        },
        lexicon(),
      ),
  }
}
