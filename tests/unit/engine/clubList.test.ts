import { expect, it } from 'vitest'
import { NAMED_TILE_SETS } from '../../../core/languages/languages'
import { findWords } from '../../../engine/words/finder'
import { lexiconFromList } from '../../../engine/words/clubList'
import { sizeOf } from '../../../engine/words/lexicon'
import { lexiconOf } from '../../fixtures/practice'

const read = (text) => lexiconFromList(text, 'Ours', lexiconOf('en'))
const wordsIn = (lexicon) => findWords({ pattern: '*' }, lexicon).sort()
const faultOf = (code, message = /./) => expect.objectContaining({ code, message: expect.stringMatching(message) })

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
  expect(sizeOf(lexicon)).toMatchObject({ words: 3, linesLeftOut })
})

it('takes no word that is its own alphagram for a title', () => {
  expect(wordsIn(read('AA  AA\nAB  BA\nMOT MOT\nMOT TOM'))).toEqual(['AA', 'BA', 'MOT', 'TOM'])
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
  expect(sizeOf(read(`aa\nab\n${'a'.repeat(200_000)}\ncat`))).toEqual({
    words: 3,
    linesLeftOut: 1,
    firstLeftOut: [`${'a'.repeat(24)}…`],
  })
})

it('leaves out a number with a very long gap after it', () => {
  expect(wordsIn(read(`aa\nab\n1${' '.repeat(200_000)}!\ncat`))).toEqual(['AA', 'AB', 'CAT'])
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
  expect(wordsIn(read(`${line}\nCat`))).toEqual(['CAT', 'ZZZQ'])
})

it.each([
  ['definitions after a space', 'BRAIN a mind, or wits\nCAT a pet; a lion\nDOG "man\'s friend'],
  ['definitions after a tab', 'BRAIN\t"grey" matter\nCAT\ta pet\nDOG\tto follow'],
  ['alphagrams', 'ABINR\tBRAIN\nACT\tCAT\nDGO\tDOG'],
  ['padded alphagrams', 'ABINR BRAIN\nACT   CAT\nDGO   DOG'],
  ['padded alphagrams and tabs', 'ABINR\tBRAIN\nACT  \tCAT\nDGO  \tDOG'],
  ['hooks', '\tBRAIN\tsy\ns\tCAT\tes\n\tDOG\tesy'],
  ['inner hooks and lexicon marks', '·BRAIN#\n·CAT·+\nDOG·$'],
  [
    'all that Zyzzyva saves',
    'ABINR\t\t·BRAIN\tsy\ta mind, wits\nACT\ts\t·CAT#\tes\ta pet\nDGO\t\tDOG·\tesy\tto follow',
  ],
  ['a line break in a cell', 'brain,wits\ncat,"a feline\nUS slang for a man"\ndog,hound'],
  ['a line break in the only meaning', 'brain\ncat,"a feline; or\nUS slang; a man"\ndog'],
  ['semicolons in every meaning', '1,brain,mind; head\n2,cat,pet; animal\n3,dog,pet; animal'],
  ['commas before the words', 'Meaning;Word\nmind, wits;brain\npet, lion;cat\nhound, cur;dog'],
  ['a title, a header and totals', 'Our club;;\n\n#;Word;Score\n1;brain;7\n2;cat;5\n3;dog;5\n;Total;17'],
  ['totals in the column of words', 'brain,7\ncat,5\ndog,5\nTOTAL,17'],
  ['a header that we do not know', 'No,Spelling\n1,brain\n2,cat\n3,dog'],
])('gives the words of a clean list from one with %s', (_, text) => {
  expect(wordsIn(read(text))).toEqual(['BRAIN', 'CAT', 'DOG'])
})

it.each([
  ['niÃ±o\ncasa', 'encoding', /niÃ±o.*UTF-8.*Windows-1252/],
  ['Word', 'noWords'],
  ['Word,Meaning\n,\n', 'noWords'],
  ['aa,lava\ncat,"a pet\ndog,hound', 'unclosedQuote', /cat,a pet/],
  ['QZZ\tZZQ\nQXX\tXXQ', 'needsHeader'],
])('refuses %j, with the cause', (text, code, message) => {
  expect(() => read(text)).toThrow(faultOf(code, message))
})

it('names the first lines that were left out', () => {
  expect(sizeOf(read('No,Word\n1,aa\n2,t-shirt\n3,ab\n4,x\n5,cat\n6,b2b\n7,dog'))).toEqual({
    words: 4,
    linesLeftOut: 4,
    firstLeftOut: ['No Word', '2 t-shirt', '4 x'],
  })
})

it('takes a header or a single column where we have no words, and otherwise asks for a header', () => {
  const german = (text) => wordsIn(lexiconFromList(text, 'Verein', NAMED_TILE_SETS.german))
  for (const text of ['Bär\nHaus', '1;Bär\n2;Haus', 'Art;Wort\nTier;Bär\nBau;Haus', 'ÄBR  BÄR\nAHSU HAUS'])
    expect(german(text)).toEqual(['BÄR', 'HAUS'])
  expect(() => german('Tier;Bär\nBau;Haus')).toThrow(faultOf('needsHeader'))
})
