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
  ['was', 'be'],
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
