import { expect, it } from 'vitest'
import { entriesOf } from '../../../engine/words/listLines'
import { lexiconFromList } from '../../../engine/words/clubList'
import { sizeOf } from '../../../engine/words/lexicon'
import { lexiconOf } from '../../fixtures/practice'

const read = (text) => lexiconFromList(text, 'Ours', lexiconOf('en'))

it.each([
  ['No,Word\n1,AA\n2,AB\n3,CAT', 1],
  ['sep=;\n"No";"Entry"\n"1";"AA"\n;\n2;AB\n3;CAT', 1],
  ['Kind\tWord\nnoun\tAA\nnoun\tAB\nnoun\tCAT', 1],
  ['Our club,\n,\nWord,Meaning\nAA,"lava, rough"\nAB,a muscle\nCAT,a pet', 2],
  ['Word,Score\nAA,n/a\nAB,4\nCAT,5', 1],
  ['1,AA,n/a\n2,AB,4\n3,CAT,5', 0],
  [',AA\n,AB\n,CAT', 0],
  ['1. aa\n2. ab\n3. cat', 0],
  ['Riverside club list\nUpdated in March\n-----\naa\nab\ncat', 3],
  ['WORDS\nAA\nAB\nCAT', 1],
  ['aa rough lava\nab\ncat\ncat\nt-shirt', 1],
  ['Riverside club,March\nType,Word\nnoun,AA\nverb,AB\nname,CAT', 2],
  ['Type,Headword\nnoun,AA\nverb,AB\nname,CAT', 1],
  ['Added by,Entry\nAnn,AA\nBo,AB\nCy,CAT', 1],
  ['noun,AA\nnoun,AB\nnoun,CAT', 0],
  ['AA,rough lava\nAA,two As\nAB,one muscle\nAB,some blood\nCAT,small pet\nCAT,jazz fan', 0],
  ['term,meaning\naa,lava\nab,muscle\ncat,pet', 1],
  ['aa,lava\nab,term\ncat,pet', 0],
  ['ENTRY\nAA\nAB\nCAT', 1],
  ['AA\nAB\nTHREE LETTER WORDS\nCAT\nTotal: 3 words', 2],
  ['Word,Kind,By,Note\nAA,noun,Ann,lava\nAB,verb,Bo,muscle\nCAT,name,Cy,pet', 1],
])('reads the three words of %j', (text, linesLeftOut) => {
  const lexicon = read(text)
  expect(['AA', 'AB', 'CAT'].filter(lexicon.has)).toHaveLength(3)
  expect(sizeOf(lexicon)).toEqual({ words: 3, linesLeftOut })
})

it('keeps WORD where it is an entry', () => {
  expect(read('WORD\nWORK\nWORM').has('WORD')).toBe(true)
})

it('refuses a header with nothing below it', () => {
  expect(() => read('No,Word')).toThrow('has no words')
})

it.each(['dog cat ant bee hen owl', 'aa,ab,ad,ae,ag,ah', 'AA AB\nAD AE\nAG AH', 'dog,cat,ant,bee\nowl,hen,fox,elk'])(
  'refuses several words on a line: %j',
  (text) => expect(() => read(text)).toThrow(expect.objectContaining({ code: 'severalOnALine' })),
)

it('leaves out a very long line with no space in it', () => {
  expect(sizeOf(read(`aa\nab\n${'a'.repeat(200_000)}\ncat`))).toEqual({ words: 3, linesLeftOut: 1 })
})

it('refuses a list in which most lines give no word', () => {
  expect(() => read('cat\n12\n34\nt-shirt')).toThrow('3 of 4 lines give no word')
})

it.each([
  [
    'fr',
    'KARAOKE KARAOKES VEGANE ZAPPER ZAPPE ZAPPERAIENT TELECHARGEONS HARCELEUSES CLIQUONS APEROS AUTRICE PIXELS VAPOTERAIT',
  ],
  ['es', 'MUCHISIMAS SUPERHEROES DRONES SURFEABAMOS LOCALIZADORAS TELETRABAJO CLICAMOS'],
])('has everyday words of %s with their forms', (language, words) => {
  expect(words.split(' ').filter((word) => !lexiconOf(language).has(word))).toEqual([])
})

it.each(['zzzq a word of ours', 'zzzq a made-up word'])('keeps the first word of "%s"', (line) => {
  expect(entriesOf([line, 'Cat'])).toEqual({ words: ['zzzq', 'Cat'], headings: 0, hasSeveralOnALine: false })
})
