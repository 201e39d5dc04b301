import { describe, expect, it, vi } from 'vitest'
import WordifyViewer from '../../layers/wordify/components/WordifyViewer.vue'
import { readGcg } from '../../core/records/gcgReader'
import { createLexicon } from '../../engine/words/lexicon'
import { ENGLISH_TILES, SPANISH_TILES } from '../../core/languages/tileSets'
import { boardMove, emptyState, initialise, passMove, transcriptAt } from '../browser/support/frames'
import { analysingAdviser, engineAdviser, leastAdviser } from '../fixtures/advisers'
import { refusedLines } from '../fixtures/gcgGrammar'
import { gcg } from '../fixtures/records'
import { mount, openGame, textOf, wait } from './support/table'

const GCG = `#player1 ann Ann
#player2 bo Bo
>ann: GIQUVVZ 8G ZIG +26 26
#note Too quick.
>bo: AX 9H AX +22 22
>ann: EQUUVVW I6 VU.. +15 41`

const ghostsOf = (view) =>
  view
    .all('[data-ghost]')
    .map(({ dataset }) => dataset.letter)
    .join('')

async function showAnswers(view, move = 'move') {
  await view.click(move)
  await view.click('show-answers')
}

async function openReview(adviser = engineAdviser(), props = {}) {
  const opened = await mount(WordifyViewer, { gcg: GCG, adviser, ...props })
  await opened.view.openReview()
  return opened
}

describe.each([
  ['the engine', engineAdviser],
  ['the least adviser', leastAdviser],
])('with %s', (_, adviserOf) => {
  it('marks the history, and shows a move with its rack and the best five', async () => {
    const { view } = await openReview(adviserOf())
    const [first, partial] = view.parts('move')
    expect(view.parts('move').map(({ dataset }) => 'loss' in dataset)).toEqual([true, false, false])
    expect(textOf(first)).toContain(`Large miss −${Number(first.dataset.loss).toFixed(1)}`)
    expect(view.text('review')).toContain('The ranking is a quick estimate.')

    await showAnswers(view, first)
    expect([view.parts('board').length, view.board(), view.rack().join('')]).toEqual([1, {}, 'GIQUVVZ'])
    expect(view.parts('suggestion')).toHaveLength(5)
    expect(view.text('suggestion')).toMatch(/^1 ?\w+ QUIZ ?Score 44 ?Leave GVV ?Equity \d/)
    await view.click('suggestion')
    expect(ghostsOf(view)).toBe('QUIZ')

    await view.click(partial)
    expect([view.parts('suggestion'), ghostsOf(view)]).toEqual([[], ''])
    expect(view.text('review')).toContain('No verdict: the rack is not fully known.')
    await view.keys('{ArrowRight}')
    expect(view.text('review')).toContain('Not in the word list: VUGX.')
  })

  it('sets the costliest turns as puzzles', async () => {
    const { view } = await openReview(adviserOf(), { gcg: GCG.split('\n').slice(0, 3).join('\n') })
    await view.click('try-again')
    expect(view.parts('suggestion')).toEqual([])
    await view.type('G8', 'zig{Enter}')
    expect(view.text('try-result')).toMatch(/^8G ZIG ranks \d+: \d+\.\d behind the best\.$/)
    await view.keys('v{Enter}')
    expect(view.text('try-result')).toBe('Not in the word list: ZIGV.')
    await view.keys('{Escape}')
    await view.type('H8', 'quiz{Enter}')
    expect(view.text('review')).toContain('You found the best move!')

    await view.click('next-puzzle')
    await view.click('try-again')
    await view.click('give-up')
    expect(ghostsOf(view)).toBe('QUIZ')
    await view.keys('{Escape}{Escape}')
    expect([view.part('review'), document.activeElement]).toEqual([null, view.part('open-review')])
  })
})

it('downloads the verdicts as notes, after the notes that the record had', async () => {
  const files = []
  vi.spyOn(URL, 'createObjectURL').mockImplementation((file) => `#${files.push(file)}`)
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue()
  const { view } = await openReview()
  await view.click('export')
  const text = await files[0].text()
  expect(refusedLines(text)).toEqual([])
  const [first, second] = readGcg(text).turns
  expect(first.note).toMatch(/^Too quick\.\nLarge miss −[\d.]+\n1\. \w+ QUIZ, .*Words: Few$/s)
  expect(second.note).toBe('No verdict: the rack is not fully known.')
})

it('shows its progress, asks no more once cancelled, and can start again after a failure', async () => {
  const real = engineAdviser()
  const answers = []
  const bestMoves = (...question) =>
    new Promise((resolve, reject) => answers.push({ give: () => resolve(real.bestMoves(...question)), reject }))
  const { view } = await openReview({ ...real, bestMoves })
  answers[0].give()
  await wait()
  expect(view.all('progress').map(({ value, max }) => [value, max])).toEqual([[2, 3]])

  answers[1].reject(new Error('offline'))
  await wait()
  expect(console.error).toHaveBeenCalledOnce()
  console.error.mockClear()
  await view.click(view.button('Try again'))
  await view.click(view.button('Cancel'))
  answers[2].give()
  await wait()
  expect([answers.length, view.part('review')]).toEqual([3, null])
})

it('neither praises nor blames a bingo that was challenged off', async () => {
  const record = gcg('>ann: AEINRST 8B RETIANS +66 66', '>ann: AEINRST -- -66 0')
  const { view } = await openReview(analysingAdviser(), { gcg: record })
  expect([view.part('bingo'), view.part('costly-turn'), view.part('move').dataset.loss]).toEqual([
    null,
    null,
    undefined,
  ])
  await showAnswers(view)
  expect(view.text('review')).toContain('Challenged off')
  expect(view.text('review')).not.toContain('Missed bingo')
  expect([view.text('suggestion'), view.part('played-move')]).toEqual([expect.stringContaining('RETAINS'), null])
})

it('marks a blank, and tells tiles of two letters apart', async () => {
  const adviser = engineAdviser(createLexicon(['CHAL'], SPANISH_TILES, 'Few'))
  const record = `#tile-distribution spanish\n${gcg('>ann: [CH]O[LL]LLY? 8G [CH]aL +12 12')}`
  const { view } = await openReview(adviser, { gcg: record })
  await showAnswers(view)
  const play = view.part('played-move')
  expect(textOf(play)).toMatch(/ \[CH\]aL ?Played ?Score \d+ ?Leave L\[LL\]OY/)
  expect(textOf(play.querySelector('u'))).toBe('a')
})

it("shows a turn's note, the bag and the tiles that its player could not see", async () => {
  const { view } = await openReview()
  await showAnswers(view)
  const unseen = (letter) => view.part('unseen').querySelector(`[data-letter=${letter}]`).dataset.count
  expect([view.text('note'), view.text('tiles-remaining')]).toEqual(['Too quick.', '86 tiles in the bag'])
  expect(['Z', 'G', 'X'].map(unseen)).toEqual(['0', '2', '1'])
})

describe('by analysis', () => {
  const hasVerdict = (view) => view.parts('move').map(({ dataset }) => 'loss' in dataset)

  it('fills verdicts in as they arrive, a few questions at a time, and aborts on leaving', async () => {
    const adviser = analysingAdviser({ isHeld: () => true })
    const passes = Array.from({ length: 6 }, (_, at) => `>${at % 2 ? 'bo' : 'ann'}: AEINRST - +0 0`)
    const { view } = await openReview(adviser, { gcg: gcg(...passes) })
    expect([adviser.asked.length, view.part('export')]).toEqual([4, null])
    adviser.asked[1].answer()
    await wait()
    expect(hasVerdict(view)).toEqual([false, true, false, false, false, false])
    expect(view.parts('win-chart')).toHaveLength(1)

    await view.click('close-review')
    await wait()
    expect(adviser.asked.map(({ signal }) => signal.aborted)).toEqual(Array(5).fill(true))
  })

  it('looks deeper at one turn, with progress and a way to stop', async () => {
    const isDeep = (_, { effort }) => effort === 'deep'
    const rate = ({ word }, ...question) => ({ winChance: word === 'ZIG' && isDeep(...question) ? 0.8 : 0.5 })
    const adviser = analysingAdviser({ rate, isHeld: isDeep })
    const { view } = await openReview(adviser)
    await showAnswers(view)
    expect(view.text('basis')).toBe('An estimate')

    await view.click('analyse')
    const stopped = adviser.asked.at(-1)
    stopped.onProgress(stopped.analysis, 0.25)
    await wait()
    expect([view.all('progress')[0].value, view.text('suggestion')]).toEqual([0.25, expect.stringContaining('ZIG')])
    await view.click('stop-analysis')
    expect([stopped.signal.aborted, view.text('suggestion')]).toEqual([true, expect.stringContaining('QUIZ')])

    await view.click('analyse')
    await view.keys('{ArrowRight}{ArrowLeft}')
    expect(adviser.asked.at(-1).signal.aborted).toBe(true)

    await view.click('analyse')
    adviser.asked.at(-1).answer()
    await wait()
    expect([view.text('basis'), view.part('analyse')]).toEqual(['A deeper estimate', null])
    expect([textOf(view.part('move')), view.text('win-chart')]).toEqual([
      expect.stringContaining('Best'),
      expect.stringContaining('Ann’s chance to win · 80%'),
    ])
  })

  it('says Exact, and steps along the line on the board', async () => {
    const tile = { type: 'letter', letter: 'T', value: 1 }
    const reply = { type: 'boardMove', placements: [{ pos: { x: 10, y: 9 }, tile }], score: 2 }
    const line = [reply, { type: 'pass', placements: [], score: 0 }]
    const rate = ({ word, start }) => ({ line, winChance: Number(word === 'QUIZ' && start.x === 8) })
    const { view } = await openReview(analysingAdviser({ rate, method: 'endgame' }))
    await showAnswers(view)
    expect([view.text('basis'), view.part('analyse'), view.parts('line-move').length]).toEqual(['Exact', null, 3])
    expect(textOf(view.parts('line-move')[1])).toMatch(/^2 ?J8 IT ?Bo.*\+2$/)

    const shown = []
    for (const arrow of ['line-on', 'line-on', 'line-on', 'line-on', 'line-back']) {
      await view.click(arrow)
      shown.push(`${view.all('[data-part=board] [data-letter]:not([data-ghost])').length} ${ghostsOf(view)}`)
    }
    expect(shown).toEqual(['0 QUIZ', '4 T', '5 ', '5 ', '4 T'])
  })

  it('keeps an offensive move in the line, and spells it only when it is pressed', async () => {
    const placements = [{ pos: { x: 10, y: 9 }, tile: { type: 'letter', letter: 'T', value: 1 } }]
    const line = [{ type: 'boardMove', placements, score: 2, isOffensive: true }]
    const rate = ({ word, start }) => ({ line, winChance: Number(word === 'QUIZ' && start.x === 8) })
    const { view } = await openReview(analysingAdviser({ rate, method: 'endgame' }))
    await showAnswers(view)
    const reply = () => view.parts('line-move')[1]
    expect(textOf(reply())).toMatch(/^2 ?Offensive word ?Bo.*\+2$/)
    await view.click(reply())
    expect(textOf(reply())).toMatch(/^2 ?J8 IT/)
  })

  it('marks a mistake on the chart, goes to it at a press, and has the scores behind a switch', async () => {
    const rate = ({ word }) => ({ winChance: word === 'ZIG' ? 0.25 : 0.5 })
    const { view } = await openReview(analysingAdviser({ rate }))
    expect(view.parts('chart-mistake')).toHaveLength(1)
    await view.click('chart-mistake')
    expect(view.text('review')).toContain('Move 1 of 3')
    await view.keys('{End}')
    expect(view.text('turn-scores')).toMatch(/^Ann ?26 ?Bo ?22$/)
    await view.click(view.button('Scores'))
    expect([view.part('win-chart'), view.all('[aria-label="Scores by turn"]').length]).toEqual([null, 1])
  })

  it('says that it uses equity with three players', async () => {
    const record = GCG.replace('>ann', '#player3 cy Cy\n>ann').split('\n').slice(0, 4).join('\n')
    const { view } = await openReview(analysingAdviser({ method: 'equity' }), { gcg: record })
    await showAnswers(view)
    expect(view.text('basis')).toContain('by equity')
    expect(['win-chance', 'win-chart', 'analyse'].map((part) => view.part(part))).toEqual([null, null, null])
  })
})

describe('at a table', () => {
  const ENDED = transcriptAt('english-two-players').frame

  it('offers nothing without an adviser, and nothing against a person before the end', async () => {
    const alone = await openGame({ options: { computers: [null, 'easy'] } })
    expect(alone.view.part('hint')).toBeNull()
    await alone.server.send(ENDED)
    expect([!!alone.view.part('result'), alone.view.part('open-review')]).toEqual([true, null])
    await alone.unmount()

    const adviser = { hasWord: vi.fn(), bestMoves: vi.fn() }
    const { view } = await openGame({ options: { adviser, gameId: 'two' } })
    await view.type('H9', 'at')
    await wait(1000)
    expect([view.part('hint'), view.part('open-review'), view.text('draft-score')]).toEqual([null, null, '20'])
    expect([adviser.hasWord.mock.calls, adviser.bestMoves.mock.calls]).toEqual([[], []])
  })

  it.each([
    [{ allowHints: true }, true],
    [{ computers: [null, 'easy'] }, true],
    [{ computers: [null, 'easy'], allowHints: false }, false],
    [{ allowHints: true, tileValues: { ...ENGLISH_TILES.values, A: 2 } }, false],
  ])('with %j, has hints: %s', async (options, hasHints) => {
    const { view } = await openGame({ options: { adviser: engineAdviser(), ...options } })
    expect(!!view.part('hint')).toBe(hasHints)
  })

  it("hints for the host's own board", async () => {
    const frame = initialise({ rack: 'AEINRST', moves: [], tilesRemaining: 86 })
    const initialState = { ...emptyState(), boardLayout: Array(15).fill(Array(15).fill('Normal')) }
    const { view } = await openGame({ frame, options: { adviser: leastAdviser(), allowHints: true, initialState } })
    await view.click('hint')
    await view.click('hint')
    expect(view.text('notice')).toMatch(/: 57 points$/)
  })

  it('hints where, how much and the word, marks the word being laid, and starts afresh each turn', async () => {
    const frame = initialise({ rack: 'GIQUVVZ', moves: [], tilesRemaining: 86 })
    const { view, server } = await openGame({ frame, options: { adviser: leastAdviser(), allowHints: true } })
    await view.click('hint')
    expect(view.text('notice')).toMatch(/^Look at \w+$/)
    expect([view.all('[data-flagged]').length, ghostsOf(view)]).toEqual([4, ''])
    await view.click('hint')
    expect(view.text('notice')).toMatch(/^Look at \w+: 44 points$/)
    await view.click('hint')
    expect([view.text('notice').split(' ')[1], ghostsOf(view)]).toEqual(['QUIZ:', 'QUIZ'])

    await view.type('H8', 'zig')
    await wait(1000)
    expect(view.part('draft-score').dataset.playable).toBe('yes')
    await view.keys('v')
    await wait(1000)
    expect(view.part('draft-score').dataset.playable).toBe('no')

    await server.send(passMove(0), boardMove(1, 'H8', 'HELLO'))
    expect([view.part('notice'), ghostsOf(view)]).toEqual([null, ''])
  })

  it('judges my turns first, and sums them up first', async () => {
    const adviser = analysingAdviser()
    const frame = { ...ENDED, payload: { ...ENDED.payload, playerNumber: 2 } }
    const fullRecord = async () => readGcg(gcg('>ann: GIQUVVZ 8G ZIG +26 26', '>bo: AEINRST - +0 0'))
    const { view } = await openGame({ frame, options: { adviser, fullRecord } })
    await view.openReview()
    expect(view.parts('summary').map((summary) => summary.getAttribute('aria-label'))).toEqual(['Bo', 'Ann'])
    expect(adviser.asked.map(({ lead }) => lead)).toEqual([-26, 0])
  })

  it("downloads the host's full record of a finished game", async () => {
    const files = []
    vi.spyOn(URL, 'createObjectURL').mockImplementation((file) => `#${files.push(file)}`)
    vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue()
    const { view } = await openGame({ frame: ENDED, options: { fullRecord: async () => readGcg(GCG) } })
    await view.click('export')
    expect(readGcg(await files[0].text()).turns).toEqual(readGcg(GCG).turns)
  })

  it("reviews the host's full record in place of the table, and else the racks that it knows", async () => {
    const fullRecord = vi.fn().mockResolvedValueOnce(readGcg(GCG)).mockRejectedValueOnce(new Error('offline'))
    const { view } = await openGame({ frame: ENDED, options: { adviser: engineAdviser(), fullRecord } })
    const moveCount = view.parts('move').length
    await view.openReview()
    expect([view.parts('move').length, view.parts('board').length, view.part('result')]).toEqual([3, 1, null])
    await view.click('try-again')
    await view.lay('Q', 'A1')
    expect(view.all('[data-candidate]')).toHaveLength(1)

    await view.click('close-review')
    await view.openReview()
    console.error.mockClear()
    expect(view.parts('move')).toHaveLength(moveCount)
    expect(view.text('summary')).toContain('No verdict: the rack is not fully known.')
  })
})

it("judges by the record's rules, and afresh by those that the player chooses", async () => {
  const adviser = analysingAdviser()
  const { view } = await openReview(adviser, { gcg: `${GCG}\n>bo: AEINRST -A +0 22\n>ann: AEEQUVW - +0 41` })
  const asked = () =>
    adviser.asked
      .splice(0)
      .map(({ rules, scorelessTurns }) => [rules.ending, scorelessTurns])
      .sort()
  expect(view.text('rules-name')).toBe('Tournament rules')
  expect(asked()).toEqual([...Array(3).fill(['scoreless', 0]), ['scoreless', 1]])
  await view.click('rules-choice')
  expect(view.text('rules-name')).toBe('House rules')
  expect(asked()).toEqual(Array(4).fill(['passes', 0]))
})
