import { describe, expect, it, vi } from 'vitest'
import { readGcg } from '../../../core/records/gcgReader'
import { judgeTurns, summaryFor, turnsToReview } from '../../../layers/wordify/features/review/review'
import { severityOf } from '../../../layers/wordify/features/review/severity'
import { turningPointOf } from '../../../layers/wordify/features/review/turningPoint'
import { FRENCH_TILES } from '../../../core/languages/tileSets'
import { analysingAdviser, engineAdviser, leastAdviser } from '../../fixtures/advisers'
import { EVERY_LINE } from '../../fixtures/records'

const PLAYERS = '#player1 ann Ann\n#player2 bo Bo\n'

async function review(text, adviser = engineAdviser()) {
  const record = readGcg(text)
  const turns = turnsToReview(record)
  await judgeTurns([...turns], { adviser, tiles: record.tileSet, onJudged: (turn) => (turns[turn.step - 1] = turn) })
  return turns
}

const opening = async (line, adviser) => (await review(`${PLAYERS}>ann: ${line}`, adviser))[0]

describe.each([
  ['the engine', engineAdviser],
  ['the least adviser', leastAdviser],
  ['an analysis that agrees with equity', () => analysingAdviser({ method: 'equity' })],
])('with %s', (_, adviserOf) => {
  it.each([
    ['AEINRST 8B RETAINS +66 66', 'foundBest'],
    ['AEINRST 8G AT +4 4', 'missedBingo'],
    ['AEINRST - +0 0', 'missedBingo'],
    ['GIQUVVZ 8H QUIZ +44 44', 'foundBest'],
    ['GIQUVVZ 8G ZIG +26 26', 'largeMiss'],
    ['ACHMOPV 8F CHAMP +28 28', 'smallMiss'],
  ])('marks %s as %s', async (line, mark) => {
    expect((await opening(line, adviserOf())).verdict.grade).toBe(mark)
  })

  it('gives the best five with their words and leaves, and the rank and loss of the move played', async () => {
    const { best, played, loss } = (await opening('GIQUVVZ 8G ZIG +26 26', adviserOf())).verdict
    const position = { placedTiles: [], rack: readGcg(`${PLAYERS}>ann: GIQUVVZ - +0 0`).turns[0].rack.tiles }
    const all = await engineAdviser().bestMoves({ ...position, tilesRemaining: 86 }, Infinity)
    const zig = all.find(({ word }) => word === 'ZIG')
    expect(best.map(({ words, score, equity, leave }) => [words[0], score, equity, leave])).toEqual(
      all.slice(0, 5).map(({ word, score, equity, leave }) => [word, score, equity, leave]),
    )
    expect(played.rank).toBe(all.indexOf(zig) + 1)
    expect(loss).toBeCloseTo(all[0].equity - zig.equity)
  })

  it('has no verdict on a phony that stood, and does not count it', async () => {
    const phony = await opening('GIQUVVZ 8D QUIVZ +72 72', adviserOf())
    const { unknownWords, rank } = phony.ranking.tried
    expect([phony.verdict, severityOf(phony), rank, unknownWords]).toEqual([undefined, undefined, undefined, ['QUIVZ']])
    expect(summaryFor([phony], 0)).toMatchObject({ judged: 0, found: 0 })
  })

  it('judges whole racks alone, and no play that was challenged off', async () => {
    const turns = await review(EVERY_LINE, adviserOf())
    const unjudged = [undefined, 'challengedOff', ...Array(3), ...Array(3).fill('unknownTurn')]
    expect(turns.map(({ noVerdict }) => noVerdict)).toEqual(unjudged)
    expect([turns[1].verdict, turns[1].ranking.tried.type]).toEqual([undefined, 'pass'])
  })

  it('has no verdict on tiles that could not lie there', async () => {
    const illegal = await opening('AEINRST 1A AT +6 6', adviserOf())
    expect([illegal.noVerdict, illegal.ranking.best.length > 0]).toEqual(['illegalMove', true])
  })
})

it('asks nothing about tiles that the adviser does not know', async () => {
  const adviser = { ...engineAdviser(), tileValues: FRENCH_TILES.values, bestMoves: vi.fn() }
  expect((await opening('AEINRST 8G AT +4 4', adviser)).noVerdict).toBe('unknownSet')
  const greek = `#tile-distribution greek\n${PLAYERS}>ann: ΑΕΙΝΡΣΤ 8G ΝΑΙ +6 6`
  expect((await review(greek, leastAdviser(adviser)))[0].noVerdict).toBe('unknownSet')
  expect(adviser.bestMoves).not.toHaveBeenCalled()
})

it("sums up a player's turns, the costliest first", async () => {
  const lines = [
    'AEINRST - +0 0',
    'GIQUVVZ - +0 0',
    'AEINRST -AE +0 0',
    'GIQUVVZ -3 +0 0',
    'ACHMOPV - +0 0',
    'Q - +0 0',
  ]
  const moves = [...lines, 'AEIOUUV - +0 0', 'Q - +0 0', 'AEINRST 8B RETAINS +66 66']
  const turns = await review(PLAYERS + moves.map((line, at) => `>${at % 2 ? 'bo' : 'ann'}: ${line}`).join('\n'))
  const losses = turns.filter((_, at) => at % 2 === 0).map(({ verdict }) => verdict.loss)
  const { costliest, meanLoss, ...counts } = summaryFor(turns, 0)
  expect(counts).toEqual({ judged: 5, found: 1, bingos: 1, missedBingos: 2 })
  expect(meanLoss).toBeCloseTo(losses.reduce((sum, loss) => sum + loss) / 5)
  expect(costliest.map(({ verdict }) => verdict.loss)).toEqual(losses.toSorted((a, b) => b - a).slice(0, 3))
  expect(summaryFor(turns, 1).judged).toBe(1)
})

describe('by analysis', () => {
  const ZIG = 'GIQUVVZ 8G ZIG +26 26'
  const isZig = ({ word, start }) => word === 'ZIG' && start.x === 7

  it.each([
    ['gives up points for a surer win', { gain: 5, winChance: 0.9 }, ['foundBest', 0, 0]],
    ['gives up points for nothing', { gain: 5, winChance: 0.75 }, ['largeMiss', 25, 0]],
    ['gives up a few points', { gain: 27, winChance: 0.75 }, ['smallMiss', 3, 0]],
    ['takes points and risks the game', { gain: 40, winChance: 0.5 }, ['largeMiss', 0, 0.25]],
    ['takes points and risks a little', { gain: 40, winChance: 0.6875 }, ['smallMiss', 0, 0.0625]],
  ])('judges a move that %s', async (_, played, expected) => {
    const rate = (move) => (isZig(move) ? played : { gain: 30, winChance: 0.75 })
    const { grade, loss, chanceLost } = (await opening(ZIG, analysingAdviser({ rate }))).verdict
    expect([grade, loss, chanceLost]).toEqual(expected)
  })

  it('asks with the lead before the move, the players, and the move played', async () => {
    const adviser = analysingAdviser()
    await review(`${PLAYERS}#player3 cy Cy\n>ann: ${ZIG}\n>bo: AEINRST - +0 0\n>cy: AEINRST -AE +0 0`, adviser)
    const questions = adviser.asked.map(({ including, lead, players }) => [including[0].type, lead, players])
    expect(questions.sort()).toEqual([
      ['boardMove', 0, 3],
      ['exchange', -26, 3],
      ['pass', -26, 3],
    ])
  })

  it('never suggests a word that the list lacks', async () => {
    const rate = ({ word }) => ({ winChance: word === 'RETIANS' ? 1 : 0.5 })
    const { best } = (await opening('AEINRST 8B RETIANS +66 66', analysingAdviser({ rate }))).ranking
    expect(best.map(({ words }) => words[0])).toEqual(Array(5).fill('RETAINS'))
  })

  it.each([
    [0.75, 'harmless'],
    [0.72, 'costly'],
    [0.5, 'grave'],
  ])('takes a large miss from 0.75 to %d as %s', async (winChance, severity) => {
    const rate = (move) => (isZig(move) ? { gain: 5, winChance } : { gain: 30, winChance: 0.75 })
    expect(severityOf(await opening(ZIG, analysingAdviser({ rate })))).toBe(severity)
  })

  // Ann moves first and wins. Each figure is her chance after a move, with that after the best move if it differs.
  it.each([
    ['a good move and a mistake', '50 67/65 66 65 81 93/82 87', [5, 35, 7, ['goodMove', 'mistake']]],
    ['one blunder', '50 40 40 40 40 100/30', [5, 60, 0, [undefined, 'mistake']]],
    ['the tiles', '50 50 50 62 75/90 76', [4, 50, 25, ['luck', 'luck']]],
    ['the swing that lasted', '30 30 80 40 25 25 60 60', [6, 75, 40, [undefined, 'goodMove']]],
    ['a good move after a rack that is not known', '40 ? 40 ? 75', [4, 60, 25, [undefined, 'goodMove']]],
    ['nothing in a one-sided game', '75 76 99 99 100', undefined],
    ['nothing in a game won little by little', '50 58 66 74 82 90 98', undefined],
    ['nothing in a game that the board did not decide', '10 10 45 45', undefined],
  ])('finds as the turning point %s', (_, figures, expected) => {
    const chances = figures.split(' ').map((pair) => pair.split('/'))
    const lines = chances.map((_, at) => `>${at % 2 ? 'bo' : 'ann'}: AEINRST - +0 0`)
    const record = readGcg(`${PLAYERS}${lines.join('\n')}\n>ann: (Q) +20 20`)
    const turns = turnsToReview(record).map((turn, at) => {
      const [after, afterBest = after] = chances[at]
      if (after === '?') return turn
      const rated = (chance) => ({ winChance: (at % 2 ? 100 - chance : chance) / 100 })
      return { ...turn, verdict: {}, ranking: { tried: rated(after), best: [rated(afterBest)] } }
    })
    const point = turningPointOf(record, turns)
    const percents = point && [point.from, point.to].map((chance) => Math.round(chance * 100))
    expect(point && [point.step, ...percents, point.moves.map(({ cause }) => cause)]).toEqual(expected)
  })
})
