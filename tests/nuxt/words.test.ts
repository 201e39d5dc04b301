import { describe, expect, it, vi } from 'vitest'
import { defineComponent, h } from 'vue'
import { SPANISH_TILES, ENGLISH_TILES } from '../../core/languages/tileSets'
import { describeWord } from '../../engine/words/description'
import { findWords, searchWords } from '../../engine/words/finder'
import { createLexicon } from '../../engine/words/lexicon'
import SuggestionList from '../../layers/wordify/features/review/SuggestionList.vue'
import { meaningsContext } from '../../layers/wordify/features/words/context'
import WordFinder from '../../layers/wordify/features/words/WordFinder.vue'
import { provideTexts } from '../../layers/wordify/ui/useTexts'
import { definitions, initialise, transcriptAt } from '../browser/support/frames'
import { engineAdviser } from '../fixtures/advisers'
import { mount, openGame, wait } from './support/table'

const PAIRS = ENGLISH_TILES.alphabet.flatMap((first) => ENGLISH_TILES.alphabet.map((second) => `Z${first}${second}Z`))

function wordAdviser(lexicon = createLexicon(['AT', 'CAT', 'ACT', 'HAT', 'ATE', ...PAIRS], ENGLISH_TILES)) {
  return {
    ...engineAdviser(lexicon),
    findWords: async (query) => findWords(query, lexicon),
    searchWords: vi.fn(async (query, count) => searchWords(query, count, lexicon)),
    describeWord: vi.fn(async (word) => describeWord(word, { ...lexicon, language: 'en' })),
  }
}

const withTexts = (component, props, locale = 'en', define = null) =>
  mount(
    defineComponent(() => {
      provideTexts(() => ({ locale, messages: {} }))
      meaningsContext.provide(() => define)
      return () => h(component, props)
    }),
  )

async function openFinder(adviser = wordAdviser(), locale, define) {
  const { view, wrapper } = await withTexts(WordFinder, { adviser }, locale, define)
  const type = (field, text) =>
    wrapper
      .find(`[data-part="finder-${field}"]`)
      .setValue(text)
      .then(() => wait())
  const words = () => wrapper.findAll('[data-part="found-word"]')
  return { view, wrapper, type, words, found: () => words().map((word) => word.text()) }
}

describe('the word finder', () => {
  it('answers as one types, and describes the word that the keys choose', async () => {
    const { view, type, words, found } = await openFinder()
    await type('letters', 'tac')
    expect(found()).toEqual(['ACT', 'CAT', 'AT'])
    await type('pattern', '*at')
    expect(found()).toEqual(['CAT', 'AT'])
    await words()[0].trigger('keydown', { key: 'ArrowRight' })
    document.activeElement.click()
    await wait()
    expect(view.text('word-details')).toMatch(/^AT Before: C H After: E ?preposition \w/)
  })

  it.each([
    ['searchWords', wordAdviser()],
    ['only findWords', { ...wordAdviser(), searchWords: undefined }],
  ])('cuts * off with a count, for an adviser with %s', async (_, adviser) => {
    const { view, type, found } = await openFinder(adviser)
    await type('pattern', '*')
    expect(found()).toHaveLength(200)
    expect(view.text('found-count')).toContain('The first 200 of 681 words.')
    await view.click('more-words')
    await wait()
    expect(found()).toHaveLength(400)
    expect(document.activeElement.textContent.trim()).toBe(found()[200])
    await type('letters', '????')
    expect(found()).toHaveLength(200)
  })

  it('names a letter that has no tile', async () => {
    const { view, type } = await openFinder(wordAdviser(createLexicon(['casa'], SPANISH_TILES)), 'es')
    await type('letters', 'kas')
    expect(view.text('found-count')).toBe('Letras: no hay ninguna ficha «K».')
  })

  it('asks only the latest question after a slow answer, and can try again after a failure', async () => {
    const adviser = wordAdviser()
    let answer
    adviser.searchWords
      .mockReturnValueOnce(new Promise((resolve) => (answer = resolve)))
      .mockRejectedValueOnce(new Error())
    const { view, wrapper, type, found } = await openFinder(adviser)
    for (const text of ['h', 'ha', 'hat']) await type('letters', text)
    answer({ words: ['STALE'], total: 1 })
    await wait()
    expect(adviser.searchWords.mock.calls.map(([{ letters }]) => letters)).toEqual(['h', 'hat'])
    expect(view.text('found-count')).toBe('The words could not be loaded.')
    await wrapper.find('button').trigger('click')
    await wait()
    expect(found()).toEqual(['HAT', 'AT'])
  })
})

it('describes the words of the chosen suggestion, and plays one with a press', async () => {
  const move = { type: 'pass', placements: [], words: ['AT'], score: 0, equity: 0, leave: [], rank: 1 }
  const onPlay = vi.fn()
  const { view } = await withTexts(SuggestionList, { moves: [move], chosen: move, adviser: wordAdviser(), onPlay })
  expect(view.text('word-details')).toContain('AT Before: C H After: E')
  await view.click('play-suggestion')
  expect(onPlay).toHaveBeenCalledExactlyOnceWith(move)
})

describe('with define', () => {
  it('the finder drops a late answer for another word, and needs no describeWord', async () => {
    const pending = {}
    const define = (word) => new Promise((resolve) => (pending[word] = resolve))
    const { view, type } = await openFinder({ ...wordAdviser(), describeWord: undefined }, 'en', define)
    await type('pattern', 'cat')
    await type('pattern', 'hat')
    pending.HAT({ meanings: [{ definition: 'headwear' }] })
    pending.CAT({ meanings: [{ definition: 'a feline' }] })
    await wait()
    expect(view.texts('word-details')).toEqual(['HAT headwear'])
  })

  it('a suggestion keeps the adviser’s gloss when the host fails', async () => {
    const move = { type: 'pass', placements: [], words: ['AT'], score: 0, equity: 0, leave: [], rank: 1 }
    const props = { moves: [move], chosen: move, adviser: wordAdviser() }
    const { view } = await withTexts(SuggestionList, props, 'en', () => Promise.reject(new Error('down')))
    expect(view.text('word-card')).toMatch(/^preposition .*could not be looked up/)
  })
})

describe('the dictionary', () => {
  async function lookUp(options, frame = initialise()) {
    await import('../../layers/wordify/features/words/WordDetails.vue')
    const adviser = wordAdviser()
    const after = [definitions(0, 'at', ['in a place', 'towards'], 5)]
    const { view } = await openGame({ frame, after, options: { adviser, ...options } })
    await vi.dynamicImportSettled()
    await wait()
    expect(view.text('definition')).toContain('in a place')
    return { view, adviser }
  }

  it.each([
    ['against the computer', { computers: [null, 'easy'] }],
    ['where hints are allowed', { allowHints: true }],
    ['after the end', {}, transcriptAt('english-two-players').frame],
  ])('gives hooks once for a word %s', async (_, options, frame) => {
    const { view, adviser } = await lookUp(options, frame)
    expect(view.text('word-details')).toBe('Before: C H After: E')
    expect(adviser.describeWord).toHaveBeenCalledOnce()
  })

  it.each([
    ['against a person', {}],
    ['where hints are off', { computers: [null, 'easy'], allowHints: false }],
    ['from an adviser that has none', { adviser: engineAdviser(), allowHints: true }],
  ])('gives no hooks %s', async (_, options) => {
    const { view, adviser } = await lookUp(options)
    expect([view.part('word-details'), adviser.describeWord.mock.calls]).toEqual([null, []])
  })
})
