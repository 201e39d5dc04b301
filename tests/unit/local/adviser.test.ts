import { beforeEach, expect, it, vi } from 'vitest'
import { reactive } from 'vue'
import { createAdviser } from '../../../lib/local'
import { stubBrowser } from './browser'

const rack = [...'quiz'].map((letter) => ({ type: 'letter', letter, value: 1 }))
const OPENING = { placedTiles: null, rack, tilesRemaining: 0 }

let browser
beforeEach(() => void (browser = stubBrowser()))

it('starts nothing until it is asked, and then loads once', async () => {
  const adviser = createAdviser({ language: 'EN' })
  expect([browser.workers, browser.fetched]).toEqual([0, []])
  expect(await Promise.all(['Pawn', 'zzzq'].map(adviser.hasWord))).toEqual([true, false])
  expect([browser.workers, browser.fetched]).toEqual([1, ['en']])
})

it("ranks and rates moves for a view's reactive tiles", async () => {
  const adviser = createAdviser({ language: 'en' })
  const moves = await adviser.bestMoves(reactive(OPENING), Infinity)
  expect(moves[0]).toMatchObject({ type: 'boardMove', word: 'QUIZ', score: 44 })
  expect(await adviser.assess(OPENING, reactive(moves[0]))).toMatchObject({ rank: 1, legalMoves: moves.length })
})

it('rejects while the words cannot be had, and answers once they can', async () => {
  const adviser = createAdviser({ language: 'en' })
  browser.answer = () => new Response('', { status: 503 })
  await expect(adviser.hasWord('cat')).rejects.toThrow(
    /^Wordify: the words could not be loaded: .*en\.bin answered 503/,
  )
  browser.answer = null
  expect(await adviser.hasWord('cat')).toBe(true)
})

it.each([
  ['are loading', () => {}],
  ['have loaded', (adviser) => adviser.hasWord('cat')],
])('ends its worker for good when it is disposed of, while the words %s', async (_, prepare) => {
  const adviser = createAdviser({ language: 'en' })
  await prepare(adviser)
  const unanswered = adviser.hasWord('dog')
  adviser.dispose()
  await expect(unanswered).rejects.toThrow('the adviser was disposed of')
  await expect(adviser.hasWord('cat')).rejects.toThrow('the adviser was disposed of')
  expect(browser.workers).toBe(0)
})

it('names the field at fault', async () => {
  expect(() => createAdviser({ language: 'xx' })).toThrow('options.language')
  const adviser = createAdviser({ language: 'en' })
  await expect(adviser.bestMoves({ ...OPENING, rack: 'QUIZ' }, 1)).rejects.toThrow('position.rack: must be an array')
  await expect(adviser.hasWord(null)).rejects.toThrow('Wordify: word: ')
})

it.each([
  ['/lists/Club%20de%20Par%C3%ADs.txt?v=2#top', 'Club de París'],
  [new URL('https://club.test/nwl+2023.v2.txt'), 'nwl+2023.v2'],
  ['100% R&D', '100% R&D'],
  ['data:text/plain,CAT', 'Club'],
])('names the list at %s', (words, name) => {
  expect(createAdviser({ language: 'en', words }).wordList).toBe(name)
})

it('finds and describes words', async () => {
  const adviser = createAdviser({ language: 'en' })
  expect(await adviser.findWords(reactive({ letters: 'ziuq', pattern: '*z' }))).toEqual(['QUIZ'])
  expect(await adviser.searchWords({ pattern: '*' }, 0)).toEqual({
    words: [],
    total: (await adviser.wordListSize()).words,
  })
  expect((await adviser.describeWord('hart')).frontHooks).toContain('C')
  await expect(adviser.findWords({ letters: 7 })).rejects.toThrow('query.letters')
})

it('reads a list from a file, and gives a code for one that cannot be used', async () => {
  const texts = new Map([
    [7, 'cat\nact'],
    [6, '<html>'],
  ])
  // Node has no way to read a blob at once, so this knows each by its size.
  vi.stubGlobal('FileReaderSync', function () {
    return { readAsText: ({ size }) => texts.get(size) }
  })
  const [good, bad] = [...texts.values()].map((text) =>
    createAdviser({ language: 'en', words: new File([text], 'Ours.txt') }),
  )
  expect([good.wordList, await good.findWords({ pattern: '*' })]).toEqual(['Ours', ['ACT', 'CAT']])
  await expect(bad.wordListSize()).rejects.toMatchObject({ code: 'notPlainText' })
})

it('calls a list by the name that it is given', () => {
  expect(createAdviser({ language: 'en', words: 'blob:list', wordList: ' NWL ' }).wordList).toBe('NWL')
})

it('refuses more blanks than the set has, and a lead that is no number', async () => {
  const adviser = createAdviser({ language: 'en' })
  const blanks = Array(7).fill({ type: 'blank', assigned: null })
  await expect(adviser.bestMoves({ ...OPENING, rack: blanks }, Infinity)).rejects.toThrow(RangeError)
  await expect(adviser.analyse({ ...OPENING, lead: NaN })).rejects.toThrow(
    new RangeError('Wordify: lead must be a number, not NaN.'),
  )
})
