import { expect, it } from 'vitest'
import { define } from '../../../server/words/definitions'

it('gives the main sense of each part of speech first, with its example apart', async () => {
  const [first, second] = await define(' Tile ', 'en')
  expect([first, second]).toEqual([
    { partOfSpeech: 'noun', definition: expect.stringMatching(/^a flat thin rectangular slab/), example: null },
    { partOfSpeech: 'verb', definition: 'cover with tiles', example: 'tile the wall and the floor of the bathroom' },
  ])
})

it.each([
  ['tiles', 'tile'],
  ['ponies', 'pony'],
  ['geese', 'goose'],
  ['wrote', 'write'],
  ['had', 'have'],
  ['hoping', 'hope'],
  ['hopped', 'hop'],
  ['hopes', 'hope'],
  ['uses', 'use'],
  ['planes', 'plane'],
  ['happiest', 'happy'],
  ['quizzes', 'quiz'],
])('defines %s as a form of %s', async (form, lemma) => {
  const shown = (await define(form, 'en')).slice(0, 2)
  expect(shown).not.toEqual([])
  const partsOfSpeech = shown.map(({ partOfSpeech }) => partOfSpeech)
  const mainSense = (await define(lemma, 'en')).find(({ partOfSpeech }) => partsOfSpeech.includes(partOfSpeech))
  expect(shown).toContainEqual(mainSense)
})

it.each([
  ['zzxq', 'en'],
  ['constructor.prototype', 'en'],
  ['__proto__', 'en'],
  ['tile n', 'en'],
  ['pan', 'es'],
])('does not find %s in %s', async (word, language) => {
  expect(await define(word, language)).toEqual([])
})

it.each([
  ['or', 'en', 'joins alternatives'],
  ['ME', 'en', 'the speaker, as an object'],
  ['ems', 'en', expect.stringContaining('the letter M')],
  ['ñu', 'es', 'antílope africano'],
  ['Né', 'fr', expect.stringContaining('négation')],
])('gives our own gloss for %s in %s', async (word, language, definition) => {
  expect(await define(word, language)).toEqual([{ partOfSpeech: expect.any(String), definition, example: null }])
})

it('drops the senses that are names or abbreviations', async () => {
  const meanings = async (word) => (await define(word, 'en')).map(({ definition }) => definition).join()
  expect(await meanings('china')).toMatch(/porcelain/)
  expect(await meanings('china')).not.toMatch(/nation|government/)
  expect(await Promise.all(['who', 'oregon', 'ins', 'kg', 'mph'].map(meanings))).toEqual(['', '', '', '', ''])
})
