import { describe, expect, it } from 'vitest'
import { EMPTY_BOARD } from '../../../core/game/board'
import { scorelessTurnsOf } from '../../../core/game/ending'
import { HOUSE_RULES, TOURNAMENT_RULES } from '../../../core/game/rules'
import { blank, keyOf } from '../../../core/game/tiles'
import { endgameSteps, QUICK_ENDGAME, solveEndgame } from '../../../engine/computer/endgame/solver'
import { findMoves, placementsOf } from '../../../engine/computer/moveFinder'
import { copyOf, forEachPlay } from '../../../engine/computer/search'
import { tileOf } from '../../../engine/rules/bag'
import { shuffled } from '../../../engine/rules/random'
import { seatToMove } from '../../../engine/rules/match'
import { makeMove } from '../../../engine/rules/referee'
import { OFFENSIVE, ORDINARY } from '../../../engine/words/graph'
import { createLexicon } from '../../../engine/words/lexicon'
import { endgameOf, selfPlayedEndgame, solvedEndgames } from '../../fixtures/endgames'
import { lexiconOf, seededRandom } from '../../fixtures/practice'
import { randomGame } from '../../fixtures/randomRules'

const SEEDS = Array.from({ length: Number(process.env.RUNS ?? 1) }, (_, index) => index + 1)
const AMPLE = 1_000_000
const PASS = { type: 'pass' }

function matchOf(board, racks, rules = HOUSE_RULES, passes = 0) {
  // The seat to move is counted from the turns, so an odd number of passes needs one more turn before them.
  const turns = [...(passes % 2 ? [{ type: 'boardMove', score: 1 }] : []), ...Array(passes).fill({ ...PASS, score: 0 })]
  return { rules, board, racks, bag: [], scores: [0, 0], turns, endBonuses: null }
}

const after = (game, move, words) => makeMove(game, seatToMove(game), move, words, (bag) => bag)
const leadOf = ({ scores }) => scores[0] - scores[1]

/** The first seat's final lead, by trying everything. A play with points is worth the same after any number of passes. */
function minimax(game, lexicon, known = new Map()) {
  if (game.endBonuses) return leadOf(game)
  const seat = seatToMove(game)
  const leadAfter = ({ placements }) => minimax(after(game, { type: 'boardMove', placements }, lexicon), lexicon)
  if (!known.has(seat)) {
    const plays = findMoves(game.board, game.racks[seat], lexicon, game.rules)
    known.set(seat, [plays.filter(({ score }) => score).map(leadAfter), plays.filter(({ score }) => !score)])
  }
  const [scoring, scoreless] = known.get(seat)
  const leads = [...scoring, ...scoreless.map(leadAfter), minimax(after(game, PASS, lexicon), lexicon, known)]
  return seat === 0 ? Math.max(...leads) : Math.min(...leads)
}

function moveOf(play, { rackIndex }, { tileSet }) {
  return play ? { type: 'boardMove', placements: placementsOf(play, rackIndex, tileSet) } : PASS
}

/** The referee must allow the whole line, end the game with its last move, and count the same gain. */
function expectTrueLine({ play, gain, line }, game, position, lexicon, words = lexicon) {
  const end = [play, ...line].reduce(
    (before, next, ply) => after(before, moveOf(next, ply % 2 ? position.other : position.mover, lexicon), words),
    game,
  )
  expect(end.endBonuses).not.toBeNull()
  expect(leadOf(end)).toBe(gain)
}

function expectMinimax(game, lexicon) {
  const position = endgameOf(game.board, game.racks, lexicon, game.rules, scorelessTurnsOf(game.turns, game.rules))
  const { moves, isExact } = solveEndgame(position, { budget: AMPLE, count: 3, including: [null] })
  expect(isExact).toBe(true)
  expect(moves[0].gain).toBe(minimax(game, lexicon))
  for (const move of moves) {
    expect(move.gain).toBe(minimax(after(game, moveOf(move.play, position.mover, lexicon), lexicon), lexicon))
    expectTrueLine(move, game, position, lexicon)
  }
  return moves
}

describe.each([
  ['en', 'three tiles against one', (some) => [some(3), some(1)]],
  ['en', 'a blank', (some) => [[blank(), ...some(1)], some(1)]],
  ['en', 'a tile that may be stuck', (some, tile) => [some(2), [tile('V'), tile('Q')]]],
  [
    'en',
    'two equal tiles',
    (some, tile) => [
      [tile('I'), tile('I')],
      [tile('C'), ...some(1)],
    ],
  ],
  [
    'es',
    'digraphs',
    (some, tile) => [
      [tile('C'), tile('H')],
      [tile('LL'), ...some(1)],
    ],
  ],
  [
    'fr',
    'hard tiles',
    (some, tile) => [
      [tile('W'), ...some(1)],
      [tile('K'), ...some(1)],
    ],
  ],
])('in %s, with %s', (language, _, racksOf) => {
  it.each(SEEDS)('agrees with minimax through the referee, seed %i', (seed) => {
    const lexicon = lexiconOf(language)
    const { board, racks } = selfPlayedEndgame(language, seed)
    const left = shuffled([...racks.flat(), ...racks.flat()], seededRandom(seed)).filter((tile) => keyOf(tile) !== '_')
    const chosen = racksOf(
      (count) => left.splice(0, count),
      (key) => tileOf(lexicon.tileSet, key),
    )
    expectMinimax(matchOf(board, chosen), lexicon)
  })
})

it.each(SEEDS.flatMap((seed) => [3 * seed - 2, 3 * seed - 1, 3 * seed]))(
  'agrees with minimax on random premiums and values, under both endings, seed %i',
  (seed) => {
    const { rules, lexicon, revalued } = randomGame(lexiconOf('en'), seed)
    const { board, racks } = selfPlayedEndgame('en', Math.ceil(seed / 3))
    const left = revalued(
      shuffled([...racks.flat(), ...racks.flat()], seededRandom(seed)).filter((tile) => keyOf(tile) !== '_'),
    )
    const small = [left.slice(0, 2), left.slice(2, 3)]
    expectMinimax(matchOf(revalued(board), small, { ...rules, goingOut: 'double' }, seed % 4), lexicon)
    expectMinimax(matchOf(revalued(board), small, { ...rules, ending: 'scoreless' }, 5 - (seed % 6)), lexicon)
  },
)

describe('with a few words', () => {
  const { tileSet } = lexiconOf('en')
  const tiles = (letters) => [...letters].map((letter) => tileOf(tileSet, letter))
  const board = EMPTY_BOARD.toSpliced(112, 2, ...tiles('AT'))

  it('passes when its only play would let the other go out, and shows all four passes', () => {
    const lexicon = createLexicon(['AT', 'EAT', 'ZEAT'], tileSet)
    const [best] = expectMinimax(matchOf(board, [tiles('EV'), tiles('Z')]), lexicon)
    expect(best).toEqual({ play: null, gain: 5, line: [null, null, null] })
  })

  describe.each([
    ['passes', HOUSE_RULES, [1, 2, 3]],
    ['scoreless', TOURNAMENT_RULES, [0, 1, 2, 3, 4, 5]],
  ])('under the ending by %s turns', (_, rules, counts) => {
    const lexicon = createLexicon(['AT', 'EAT', 'ATE', 'CAT', 'CATE', 'CATS', 'TA', 'AA'], tileSet)

    it.each(counts)('counts %i that came before', (before) => {
      for (const racks of [
        ['EV', 'CQ'],
        ['QV', 'E'],
        ['V', 'EQ'],
        ['CV', 'S'],
      ]) {
        expectMinimax(
          matchOf(
            board,
            racks.map((keys) => tiles(keys)),
            rules,
            before,
          ),
          lexicon,
        )
      }
    })

    it.each(counts)('knows whether a blank played for no points is one more, after %i', (before) => {
      const oneBlank = EMPTY_BOARD.with(112, blank('A'))
      for (const racks of [
        ['_V', 'CQ'],
        ['V', '_Q'],
        ['_Q', 'E'],
        ['EV', '_CQ'],
      ]) {
        expectMinimax(
          matchOf(
            oneBlank,
            racks.map((keys) => tiles(keys)),
            rules,
            before,
          ),
          lexicon,
        )
      }
    })
  })

  it('keeps each side to its own words', () => {
    const lexicon = createLexicon(['AT', 'EAT', 'CAT'], tileSet, '', (word) => (word === 'AT' ? ORDINARY : OFFENSIVE))
    const position = endgameOf(board, [tiles('E'), tiles('C')], lexicon)
    const { moves } = solveEndgame({ ...position, mover: { ...position.mover, least: ORDINARY } }, { budget: AMPLE })
    expect(moves).toMatchObject([{ play: null, gain: -7, line: [{ score: 5 }] }])
  })

  it('lists a play that is no word as if it stood, and never as a reply', () => {
    const lexicon = createLexicon(['AT', 'EAT'], tileSet)
    const racks = [tiles('EV'), tiles('Q')]
    const position = endgameOf(board, racks, lexicon)
    const phonies = []
    const { graph } = createLexicon(['VAT'], tileSet)
    forEachPlay(position.grid, position.mover.rackIndex, graph, OFFENSIVE, (play) => phonies.push(copyOf(play)))
    const { moves, isExact } = solveEndgame(position, { budget: AMPLE, including: [phonies[0]] })
    const phony = moves.find(({ play }) => play === phonies[0])
    expect(isExact).toBe(true)
    expectTrueLine(phony, matchOf(board, racks), position, lexicon, { has: () => true })
  })
})

describe('on solved endgames', () => {
  const lexicon = lexiconOf('en')
  const all = solvedEndgames()
  const hardest = all.at(-1)

  it.each(all.filter(({ solverMs }) => solverMs < 130))('proves $rack against $otherRack', (solved) => {
    const { moves, isExact } = solveEndgame(solved.position, { budget: AMPLE })
    expect({ isExact, gain: moves[0].gain }).toEqual({ isExact: true, gain: solved.gain })
    expect(moves.map(({ gain }) => gain)).toEqual(moves.map(({ gain }) => gain).sort((a, b) => b - a))
    for (const move of moves) expectTrueLine(move, matchOf(solved.board, solved.racks), solved.position, lexicon)
  })

  it.each([0, 3000, QUICK_ENDGAME])('gives five true lines and claims no proof on a budget of %i', (budget) => {
    const { moves, isExact, work } = solveEndgame(hardest.position, { budget })
    expect(isExact).toBe(false)
    expect(moves).toHaveLength(5)
    expect(work).toBeLessThan(budget + 3000)
    for (const move of moves) expectTrueLine(move, matchOf(hardest.board, hardest.racks), hardest.position, lexicon)
  })

  it('answers alike whatever was solved before it, or while it was paused', () => {
    const options = { budget: QUICK_ENDGAME }
    const reports = []
    const alone = solveEndgame(hardest.position, { ...options, onProgress: (report) => reports.push(report) })
    expect(reports.length).toBeGreaterThan(1)

    const steps = endgameSteps(hardest.position, options)
    let step = steps.next()
    for (; !step.done; step = steps.next()) solveEndgame(all[10].position, { budget: AMPLE })
    expect(step.value).toEqual(alone)
  })
})
