import { describe, expect, it, vi } from 'vitest'
import WordifyViewer from '../../layers/wordify/components/WordifyViewer.vue'
import { engineAdviser, leastAdviser } from '../fixtures/advisers'
import { mount, wait } from './support/table'

const gcgOf = (turn) => `#player1 ann Ann\n#player2 bo Bo\n>ann: ${turn}`
const SOLVED = 'You found the best move!'

async function openPuzzle(adviser, turn) {
  const { view } = await mount(WordifyViewer, { gcg: gcgOf(turn), adviser })
  await view.openReview()
  await view.click('try-again')
  return view
}

async function exchange(view, letters) {
  await view.click('exchange')
  await view.keys(`${letters}{Enter}`)
}

/** Its analysis puts the moves in the order of `worth`, whatever their equity. */
function adviserPreferring(worth, adviser = engineAdviser()) {
  const analyse = vi.fn(async (position) => {
    const all = await adviser.bestMoves(position, Infinity)
    const moves = all.map((move) => ({ ...move, gain: worth(move), winChance: 0.5 }))
    return { method: 'simulation', isExact: false, moves: moves.sort((a, b) => b.gain - a.gain) }
  })
  return { ...adviser, analyse }
}

describe.each([
  ['the engine', engineAdviser],
  ['an adviser with no analysis', () => ({ ...engineAdviser(), analyse: undefined })],
])('with %s', (_, adviserOf) => {
  it('is solved by the best exchange, and not by another or a pass', async () => {
    const view = await openPuzzle(adviserOf(), 'EQRSUVV - +0 0')
    await view.click('pass')
    expect(view.text('try-result')).toMatch(/^Pass .* behind the best\.$/)
    await view.type('H8', 'vv')
    await exchange(view, 'ers')
    expect(view.text('try-result')).toMatch(/^Exchange ERS .* behind the best\.$/)
    expect([view.part('exchange-picker'), view.rack().length]).toEqual([null, 7])
    await exchange(view, 'quvv')
    expect(view.text('review')).toContain(SOLVED)
  })
})

it('judges a try by the analysis that gave the verdict, in which a pass may be best', async () => {
  const adviser = adviserPreferring(({ type, score }) => (type === 'pass' ? 10 : -score))
  const view = await openPuzzle(adviser, 'GIQUVVZ 8G ZIG +26 26')
  await view.type('H8', 'quiz{Enter}')
  expect(view.text('try-result')).toBe('8H QUIZ is 54.0 behind the best.')
  await view.click('pass')
  expect(view.text('review')).toContain(SOLVED)
})

it('has a way back, which cancels the try that is being judged', async () => {
  const adviser = adviserPreferring(({ score }) => score)
  const view = await openPuzzle(adviser, 'GIQUVVZ 8G ZIG +26 26')
  adviser.analyse.mockReturnValue(new Promise(() => {}))
  await view.click('pass')
  await wait()
  const [, { signal }] = adviser.analyse.mock.lastCall
  expect([signal.aborted, view.all('progress').length]).toEqual([false, 1])
  await view.click('leave-puzzle')
  expect([signal.aborted, view.parts('summary').length]).toEqual([true, 2])
})

it('closes the picker on Escape, and stays in the puzzle', async () => {
  const view = await openPuzzle(leastAdviser(), 'GIQUVVZ 8G ZIG +26 26')
  await view.click('exchange')
  await view.keys('{Escape}')
  expect([view.part('exchange-picker'), view.text('try-result')]).toEqual([null, 'Find the best move.'])
})

it('offers any turn to try before its answers or its note show, and comes back to that turn', async () => {
  const gcg = gcgOf('GIQUVVZ 8G ZIG +26 26\n#note QUIZ!\n>bo: AEINRST - +0 0')
  const { view } = await mount(WordifyViewer, { gcg, adviser: engineAdviser() })
  await view.openReview()
  await view.click('move')
  await view.click('try-turn')
  await view.click('leave-puzzle')
  expect(view.text('review')).not.toContain('QUIZ')
  await view.click('try-turn')
  await view.type('H8', 'quiz{Enter}')
  expect([view.parts('suggestion').length, view.text('note')]).toEqual([5, 'QUIZ!'])

  await view.keys('{ArrowRight}')
  expect(view.part('suggestion')).toBeNull()
  await view.click('show-answers')
  await view.keys('{ArrowLeft}')
  expect(view.parts('suggestion')).toHaveLength(5)
  await view.click('hide-answers')
  expect(view.part('suggestion')).toBeNull()
})

describe.each([
  ['by equity', (adviser) => adviser],
  ['by analysis', (adviser) => adviserPreferring(({ score }) => score, adviser)],
])('where the best move is offensive, %s', (_, analysing) => {
  const base = engineAdviser()
  const marked = (move) => (move.word === 'QUIZ' ? { ...move, isOffensive: true } : move)
  const bestMoves = async (...question) => (await base.bestMoves(...question)).map(marked)
  const open = () => openPuzzle(analysing({ ...base, bestMoves }), 'GIQUESZ - +0 0')

  it('shows the best other move as the answer', async () => {
    const view = await open()
    await view.click('give-up')
    expect(view.text('suggestion')).toMatch(/^1 ?\w+ ZIG/)
    expect(view.text('review')).not.toContain('QUIZ')
  })

  it.each(['quiz', 'zig'])('accepts %s', async (word) => {
    const view = await open()
    await view.type('H8', `${word}{Enter}`)
    expect(view.text('review')).toContain(SOLVED)
  })
})
