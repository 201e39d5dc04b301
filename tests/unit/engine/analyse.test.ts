import { describe, expect, it } from 'vitest'
import { endBonuses } from '../../../core/game/ending'
import { HOUSE_RULES } from '../../../core/game/rules'
import { sum } from '../../../core/game/scoring'
import { keyOf } from '../../../core/game/tiles'
import { readCgp } from '../../../core/records/cgp'
import { assess, bestMoves } from '../../../engine/adviser/adviser'
import { analyse } from '../../../engine/adviser/analyse'
import { identityOf } from '../../../engine/adviser/question'
import { byMerit, candidatesOf, moveOf } from '../../../engine/computer/candidates'
import { chanceInEndgame } from '../../../engine/computer/endgame/doubt'
import { BRIEF_ENDGAME, QUICK_ENDGAME } from '../../../engine/computer/endgame/solver'
import { unseenTiles } from '../../../engine/computer/equity'
import { searchContextOf } from '../../../engine/computer/searchContext'
import { simulate, solveEveryWay } from '../../../engine/computer/simulation'
import { situationOf } from '../../../engine/computer/situation'
import { chooseMove } from '../../../engine/computer/strategy'
import { winChance } from '../../../engine/computer/winChance'
import { tileOf } from '../../../engine/rules/bag'
import { seatToMove } from '../../../engine/rules/match'
import { makeMove } from '../../../engine/rules/referee'
import { lexiconFromList } from '../../../engine/words/clubList'
import { OFFENSIVE, ORDINARY } from '../../../engine/words/graph'
import { createLexicon } from '../../../engine/words/lexicon'
import { playGame } from '../../../scripts/computer/selfPlay'
import { lexiconOf, positionAt, seededRandom } from '../../fixtures/practice'

const lexicon = lexiconOf('en')
const tiles = (keys) => [...keys].map((key) => tileOf(lexicon.tileSet, key))
const opening = { placedTiles: [], rack: tiles('AEKRSTV'), tilesRemaining: 86 }
const across = (word, x = 8) => ({
  type: 'boardMove',
  placements: tiles(word).map((tile, index) => ({ pos: { x: x + index, y: 8 }, tile })),
})
const PASS = { type: 'pass' }
const positionOf = ({ situation }) => ({ ...positionAt(situation), lead: situation.lead })
const gameOf = (seed, words = lexicon, rules = HOUSE_RULES) => {
  const strong = (situation, random) => chooseMove(situation, 'strong', words, random)
  return [...playGame([strong, strong], words, seed, rules)]
}
const game = gameOf(1)
const withBag = (count) => {
  for (let seed = 1; ; seed++) {
    const turn = gameOf(seed).find(({ before }) => before.bag.length === count)
    if (turn) return turn
  }
}

function expectBestFirst({ moves }) {
  expect(moves).toEqual(moves.toSorted((a, b) => b.winChance - a.winChance || b.gain - a.gain))
  expect(new Set(moves.map(identityOf)).size).toBe(moves.length)
  expect(moves.every(({ gain, winChance }) => Number.isFinite(gain) && winChance >= 0 && winChance <= 1)).toBe(true)
}

describe('the chance to win', () => {
  it('rises with the lead, from nothing to certainty, whatever the bag and the players', () => {
    for (const bag of [0, 1, 8, 40, 86, 500]) {
      for (const players of [2, 4]) {
        const chances = [-1e6, -500, -50, 0, 1, 50, 500, 1e6].map((ahead) => winChance(ahead, bag, players))
        expect(chances).toEqual(chances.toSorted((a, b) => a - b))
        expect(chances[1]).toBeLessThan(0.001)
        expect(chances.at(-2)).toBeGreaterThan(0.999)
      }
    }
  })

  it('is about an even share after an average first move, and makes more of a lead later', () => {
    for (const players of [2, 3, 4]) expect(winChance(25, 100 - 7 * players, players)).toBeCloseTo(1 / players, 1)
    expect(winChance(80, 10)).toBeGreaterThan(winChance(80, 70) + 0.1)
  })
})

describe('by equity', () => {
  it('ranks as bestMoves does while the bag is deep', () => {
    const position = positionOf(game[6])
    const analysis = analyse(position, null, lexicon)
    expect(analysis).toMatchObject({ method: 'equity', isExact: false, moves: bestMoves(position, 5, lexicon) })
    expectBestFirst(analysis)
    const behind = analyse({ ...position, lead: position.lead - 50 }, null, lexicon)
    expect(behind.moves[0].winChance).toBeLessThan(analysis.moves[0].winChance)
  })

  it.each([
    ['three players', (position) => ({ ...position, players: 3 })],
    ['a rack that is only partly known', (position) => ({ ...position, rack: position.rack.slice(3) })],
    ['a bag that does not add up', (position) => ({ ...position, tilesRemaining: position.tilesRemaining + 1 })],
    ['more of a tile than the set has', (position) => ({ ...position, rack: tiles('ZZZZZZZ') })],
  ])('is all that there is with %s', (_, change) => {
    const position = positionOf(game.findLast(({ before }) => before.bag.length))
    expect(analyse(change(position), { effort: 'deep' }, lexicon).method).toBe('equity')
  })

  it('includes a word that the list lacks, an exchange and the pass, once each', () => {
    const [best] = bestMoves(opening, 1, lexicon)
    const including = [across('SE'), { type: 'exchange', exchanged: tiles('ES') }, PASS, PASS, best]
    const { moves } = analyse({ ...opening, lead: null, players: null }, { including, effort: null }, lexicon)
    expect(moves.slice(5).map(identityOf).sort()).toEqual(including.slice(0, 3).map(identityOf).sort())
  })
})

it.each([
  [{}, { effort: 'hard' }, /effort must be/],
  [{ lead: NaN }, {}, /lead must be/],
  [{ players: 1 }, {}, /players must be/],
  [{}, { including: PASS }, /list of moves/],
  [{}, { including: [null] }, /must have a type/],
  [{}, { including: [across('ZA')] }, /cannot be made/],
  [{}, { including: [across('AT', 1)] }, /cannot be made/],
  [{ tilesRemaining: 0 }, { including: [{ type: 'exchange', exchanged: tiles('A') }] }, /bag is empty/],
])('names what is wrong with a question (%#)', (change, options, message) => {
  expect(() => analyse({ ...opening, ...change }, options, lexicon)).toThrow(message)
})

describe('by simulation', () => {
  it.each([1, 5])('plays the moves out with %i in the bag, with the same answer whoever watches', (bag) => {
    const turn = withBag(bag)
    const position = { ...positionOf(turn), lead: 0 }
    const including = [turn.choice, PASS, { type: 'exchange', exchanged: position.rack.slice(0, Math.min(2, bag)) }]
    const spent = []
    const analysis = analyse(position, { including, onProgress: (_, share) => spent.push(share) }, lexicon)
    expect(analysis).toMatchObject({ method: 'simulation', isExact: false })
    expectBestFirst(analysis)
    expect(analysis.moves.length).toBeGreaterThanOrEqual(5)
    expect(analysis.moves.map(identityOf)).toEqual(expect.arrayContaining(including.map(identityOf)))
    expect(spent.length).toBeGreaterThan(1)
    expect(spent).toEqual(spent.toSorted((a, b) => a - b).filter((share) => share <= 1))
    expect(analyse(position, { including }, lexicon)).toEqual(analysis)
  })

  it('stops after two more moves in the middle game, and agrees with the learned chance', () => {
    const { situation } = game[8]
    const context = searchContextOf({ ...situation, lead: 0 }, lexicon, seededRandom(1))
    const all = candidatesOf(context, OFFENSIVE, 400).sort(byMerit)
    const rounds = [{ moves: 2, deals: 80 }]
    const [best, worst] = simulate(context, unseenTiles(context), [all.at(-1), all[0]], { rounds })
    expect(best.candidate).toBe(all[0])
    expect(worst.winChance).toBeLessThan(best.winChance)
    expect(Math.abs(best.winChance - winChance(all[0].merit, situation.exchangeable))).toBeLessThan(0.08)
  })

  it('ends after the least deals when one move is clearly the best, and goes on while two are close', () => {
    const context = searchContextOf({ ...game[8].situation, lead: 0 }, lexicon, seededRandom(1))
    const all = candidatesOf(context, OFFENSIVE, 400)
    const stopping = { standardErrors: 3, slack: 0, least: { moves: 2, deals: 150 } }
    function spentOn(candidates, rule) {
      let spent = 0
      const options = { rounds: [{ moves: 2, deals: 400 }], stopping: rule, onProgress: (_, share) => (spent = share) }
      simulate(context, unseenTiles(context), candidates, options)
      return spent
    }
    const clear = spentOn([all[0], all.at(-1)], stopping)
    expect(clear).toBeGreaterThanOrEqual(150 / 400)
    expect(clear).toBeLessThan(0.6)
    const twins = [all[0], { ...all[0] }]
    expect(spentOn(twins, stopping)).toBe(1)
    expect(spentOn(twins, { ...stopping, slack: 1 })).toBe(clear)
  })

  it('gives, with one in the bag, the mean of the endgames that the referee would deal', () => {
    const { before, seat, situation } = withBag(1)
    const context = searchContextOf(situation, lexicon, seededRandom(1))
    const unseen = unseenTiles(context)
    const candidate = candidatesOf(context, OFFENSIVE, 10).find(({ play }) => play)
    // So few words keep the endgames small enough to prove.
    const few = lexiconFromList('AT\nIN\nOE', 'Few', lexicon)
    const gains = unseen.map((tile, at) => {
      const dealt = { ...before, bag: [tile], racks: before.racks.with(1 - seat, unseen.toSpliced(at, 1)) }
      const after = makeMove(dealt, seat, moveOf(candidate, context), lexicon)
      const { isExact, moves } = analyse(positionAt(situationOf(after, 1 - seat)), null, few)
      expect(isExact).toBe(true)
      return candidate.play.score - moves[0].gain
    })
    const { gain } = solveEveryWay({ ...context, lexicon: few }, unseen, candidate, QUICK_ENDGAME)
    expect(gain).toBeCloseTo(sum(gains) / gains.length)
  })
})

describe('in an endgame', () => {
  it.each([
    ['en', { ending: 'passes', goingOut: 'transfer' }],
    ['es', { ending: 'scoreless', goingOut: 'double' }],
  ])('gives lines in %s, under %o, that run to the end and add up to their gain', (language, change) => {
    const words = lexiconOf(language)
    const rules = { ...HOUSE_RULES, ...change }
    const turns = gameOf(2, words, rules).filter(({ before }) => !before.bag.length)
    const starts = turns.map(({ before }) => before)
    // After more and more passes, down to the one that would end the game.
    for (let match = starts.at(-1); !(match = makeMove(match, seatToMove(match), PASS, words)).endBonuses;) {
      starts.push(match)
    }
    const wentOut = new Set()
    for (const before of starts) {
      const seat = seatToMove(before)
      const situation = situationOf(before, seat)
      const { scorelessTurns, lead } = situation
      const position = { ...positionAt(situation), rules, scorelessTurns, lead }
      const soFar = []
      const analysis = analyse(position, { including: [PASS], onProgress: (early) => soFar.push(early) }, words)
      expect(analysis.method).toBe('endgame')
      expectBestFirst(analysis)
      expect(analysis.moves.map(identityOf)).toContain(identityOf(PASS))
      for (const move of [analysis, ...soFar].flatMap(({ moves }) => moves)) {
        const steps = [move, ...move.line]
        const racks = [before.racks[seat], before.racks[1 - seat]]
        const points = [0, 0]
        let match = before
        for (const [at, step] of steps.entries()) {
          const mover = (seat + at) % 2
          match = makeMove(match, mover, step, words)
          expect(step.leave.map(keyOf).sort()).toEqual(match.racks[mover].map(keyOf).sort())
          racks[at % 2] = step.leave
          points[at % 2] += step.score
        }
        const out = steps.at(-1).leave.length ? null : (steps.length - 1) % 2
        const totals = endBonuses(racks, out, rules).map((bonus, side) => bonus + points[side])
        wentOut.add(out !== null)
        expect(match.endBonuses).not.toBeNull()
        expect(totals).toEqual([seat, 1 - seat].map((side) => match.scores[side] - before.scores[side]))
        expect(totals[0] - totals[1]).toBe(move.gain)
      }
    }
    expect(wentOut).toEqual(new Set([true, false]))
  })

  describe('where the other player may be stuck with a V', () => {
    const { board, racks } = readCgp(
      '13ON/9C3BO/9L3TI/9O1G1AR/9WAR1I1/G9XI1N1/O7DUENDE1/E6NIMB1iDE/YU8I1C1W/1N3FOAL1R1T1T/1T1TEAKwOOD1I2/JUGA3H2S1E2/AR4ZA4R2/IF2SNAPLESS3/L5PE2THAIM YEEOQIU/ 380/400 0',
    )
    const position = { ...positionAt({ board, rack: racks[0], exchangeable: 0 }), lead: -20 }

    it('finds quickly the gain that it proves, and is sure of the loss only then', () => {
      const [quick, deep] = ['quick', 'deep'].map((effort) => analyse(position, { effort }, lexicon))
      expect([quick.isExact, deep.isExact]).toEqual([false, true])
      expect(deep.moves[0]).toMatchObject({ word: 'YO', gain: 7, winChance: 0 })
      expect(quick.moves[0]).toMatchObject({ word: 'YO', gain: 7 })
      expect(quick.moves[0].winChance).toBeGreaterThan(0.001)
      expect(quick.moves[0].winChance).toBeLessThan(0.2)
    })

    it('doubts a clear win that rests on a brief search', () => {
      const soFar = []
      analyse({ ...position, lead: 20 }, { onProgress: ({ moves }) => soFar.push(moves[0].winChance) }, lexicon)
      expect(soFar[0]).toBeGreaterThan(0.5)
      expect(soFar[0]).toBeLessThan(0.995)
    })
  })

  it('doubts a gain more after a brief search, and more where a player is stuck', () => {
    const chanceAfter = (work, line, margin = 10) =>
      chanceInEndgame(margin, { moves: [{ line }], isExact: false, work })
    expect(chanceAfter(QUICK_ENDGAME, [])).toBeLessThan(1)
    expect(chanceAfter(QUICK_ENDGAME, [null])).toBeLessThan(chanceAfter(QUICK_ENDGAME, []))
    expect(chanceAfter(BRIEF_ENDGAME, [])).toBeLessThan(chanceAfter(QUICK_ENDGAME, []))
    expect(chanceAfter(BRIEF_ENDGAME, [null], -10)).toBeCloseTo(1 - chanceAfter(BRIEF_ENDGAME, [null]))
    expect(chanceAfter(BRIEF_ENDGAME, [null], 0)).toBe(0.5)
  })

  it('calls a proved result a win, a draw or a loss', () => {
    const position = positionOf(game.at(-1))
    const { isExact, moves } = analyse(position, null, lexicon)
    const chanceBy = (margin) =>
      analyse({ ...position, lead: margin - moves[0].gain }, null, lexicon).moves[0].winChance
    expect(isExact).toBe(true)
    expect([1, 0, -1].map(chanceBy)).toEqual([1, 0.5, 0])
  })
})

describe('offensive words', () => {
  const listOf = (words, rude) =>
    createLexicon(words, lexicon.tileSet, 'Few', (spelling) => (spelling === rude ? OFFENSIVE : ORDINARY))

  it('marks a move that forms one, along it or across it', () => {
    const words = listOf(['AT', 'ATS', 'SEA'], 'ATS')
    const placedTiles = across('AT').placements.map(({ pos, tile }) => ({ position: pos, tile }))
    const position = { placedTiles, rack: tiles('SEA'), tilesRemaining: 80 }
    const moves = bestMoves(position, Infinity, words)
    const marked = moves.filter(({ isOffensive }) => isOffensive)
    expect(marked.map(({ word, start }) => `${word} ${start.x},${start.y}`).sort()).toEqual([
      'ATS 8,8',
      'ATS 9,7',
      'SEA 10,8',
    ])
    expect(moves.some(({ word, isOffensive }) => word === 'SEA' && !isOffensive)).toBe(true)
    expect(assess(position, marked[0], words).isOffensive).toBe(true)
  })

  it('lists the best other move when one fills the first five places', () => {
    const { moves } = analyse(opening, null, listOf(['VERKAST', 'SKATER'], 'VERKAST'))
    expect(moves.slice(0, 5).map(({ isOffensive }) => isOffensive)).toEqual(Array(5).fill(true))
    const [best] = bestMoves(opening, 1, listOf(['SKATER']))
    expect(moves.find(({ isOffensive }) => !isOffensive)).toMatchObject({ word: 'SKATER', score: best.score })
  })
})
