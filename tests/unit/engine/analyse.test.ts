import { describe, expect, it } from 'vitest'
import { sum } from '../../../core/game/scoring'
import { keyOf } from '../../../core/game/tiles'
import { bestMoves } from '../../../engine/adviser/adviser'
import { analyse } from '../../../engine/adviser/analyse'
import { identityOf } from '../../../engine/adviser/question'
import { byMerit, candidatesOf, moveOf } from '../../../engine/computer/candidates'
import { QUICK_ENDGAME } from '../../../engine/computer/endgame/solver'
import { unseenTiles } from '../../../engine/computer/equity'
import { searchContextOf } from '../../../engine/computer/searchContext'
import { simulate, solveEveryWay } from '../../../engine/computer/simulation'
import { situationOf } from '../../../engine/computer/situation'
import { chooseMove } from '../../../engine/computer/strategy'
import { winChance } from '../../../engine/computer/winChance'
import { tileOf } from '../../../engine/rules/bag'
import { makeMove } from '../../../engine/rules/referee'
import { lexiconFromList } from '../../../engine/words/clubList'
import { OFFENSIVE } from '../../../engine/words/graph'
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
const gameOf = (seed, words = lexicon) => {
  const strong = (situation, random) => chooseMove(situation, 'strong', words, random)
  return [...playGame([strong, strong], words, seed)]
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
  it.each(['en', 'es'])('gives lines in %s that the referee accepts, and that end with their gain', (language) => {
    const words = lexiconOf(language)
    for (const turn of gameOf(2, words).filter(({ before }) => !before.bag.length)) {
      const { seat, before, situation } = turn
      const analysis = analyse(positionOf(turn), { including: [turn.choice, PASS] }, words)
      expect(analysis.method).toBe('endgame')
      expectBestFirst(analysis)
      expect(analysis.moves.map(identityOf)).toEqual(expect.arrayContaining([turn.choice, PASS].map(identityOf)))
      for (const move of analysis.moves) {
        let match = before
        for (const [at, step] of [move, ...move.line].entries()) {
          const mover = (seat + at) % 2
          match = makeMove(match, mover, step, words)
          expect(step.leave.map(keyOf).sort()).toEqual(match.racks[mover].map(keyOf).sort())
        }
        const margin = match.scores[seat] - match.scores[1 - seat]
        if (analysis.isExact) expect(move.gain).toBe(margin - situation.lead)
        expect(match.endBonuses).not.toBeNull()
      }
    }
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
