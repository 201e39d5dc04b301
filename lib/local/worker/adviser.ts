import * as v from 'valibot'
import { assess, bestMoves, hasWord } from '../../../engine/adviser/adviser'
import { analysisSteps } from '../../../engine/adviser/analyse'
import { finishSteps, rollOutAll } from '../../../engine/computer/rollout'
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
import type { Call } from '../rpc'
import type { AdviserApi, AnalysisPageApi } from './api'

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

export function createAdviserApi(page: Call<AnalysisPageApi>, lexicon: () => Lexicon): AdviserApi {
  return {
    hasWord: (word) => hasWord(checked('word', v.string(), word), lexicon()),
    bestMoves: (position, count) => bestMoves(positionIn(position), count, lexicon()),
    assess: (position, move) => assess(positionIn(position), checked('move', moveSchema, JSON.parse(move)), lexicon()),
    findWords: (query) => findWords(queryIn(query), lexicon()),
    searchWords: (query, count) => searchWords(queryIn(query), count, lexicon()),
    describeWord: (word) => describeWord(checked('word', v.string(), word), lexicon()),
    async analyse({ position, including, effort, isWatched }, isShared) {
      const steps = analysisSteps(
        checked('position', analysisPositionSchema, JSON.parse(position)),
        {
          effort,
          including: checked('options.including', includingSchema, JSON.parse(including)),
          onProgress: isWatched ? (analysis, spent) => void page('progress', analysis, spent) : undefined,
        },
        lexicon(),
      )
      if (!isShared) return finishSteps(steps, lexicon())
      let step = steps.next()
      while (!step.done) step = steps.next(await page('share', step.value))
      return step.value
    },
    rollOut: (rollouts) => rollOutAll(rollouts, lexicon()),
  }
}
