import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import firstEnglishList from 'word-list'
import { describe, expect, it } from 'vitest'
import { LANGUAGES } from '../../../core/languages/languages'
import { TILE_SETS } from '../../../core/languages/languages'
import { lexiconFromList } from '../../../engine/words/clubList'
import { MAX_LIST_BYTES, WordListError } from '../../../engine/words/listFaults'
import { glossesOf } from '../../../engine/words/glosses'
import { EVERYDAY, OFFENSIVE, ORDINARY } from '../../../engine/words/graph'
import { readGraph, writeGraph } from '../../../engine/words/graphFile'
import { createLexicon, lexiconFromBytes, lexiconOfGraph } from '../../../engine/words/lexicon'
import { wordFile } from '../../../scripts/words/wordFiles'
import { lexiconOf, wordsOf } from '../../fixtures/practice'

const split = (words) => words.split(/\s+/)

describe('our lists', () => {
  it.each([
    [
      'en',
      'PAWN HELL KNOB FLANGE LUST BLOODY OK EW ZE EMOJI EMOJIS SELFIE SELFIES VAPE VAPED VAPING ZEN SUDOKU SUDOKUS',
    ],
    ['es', 'CHORRO AÑO LLAVE CANCION SELFIS'],
    ['fr', 'ETE COEUR GARCON NOEL WU SUDOKU'],
  ])('take the ordinary words of %s', (language, words) => {
    expect(split(words).filter((word) => !lexiconOf(language).has(word))).toEqual([])
  })

  it.each([
    ['en', 'KB MF SSH UK MS LONDON OREGON MUZAK A I ZZZQ'],
    ['es', 'A KG MADRIDD'],
    ['fr', 'KG CM ETC TSS-TSS TSSTSS Y'],
  ])('refuse abbreviations, names and single letters in %s', (language, words) => {
    expect(split(words).filter(lexiconOf(language).has)).toEqual([])
  })

  it.each([
    ['en', () => readFileSync(firstEnglishList, 'utf8').split('\n')],
    ['es', () => createRequire(import.meta.url)('an-array-of-spanish-words')],
  ])('keep every word in %s that the first release took', (language, words) => {
    const { has } = lexiconOf(language)
    expect(words().filter((word) => word.length <= 15 && !has(word.toUpperCase()))).toEqual([])
  })

  it.each([
    [
      'en',
      'FUCKING MOTHERFUCKERS SHITTIER CUNTS NIGGAZ KIKES WOPS DAGOES SPICS FAGS JEWED GYPPING SQUAWS WANKED',
      'SPICED LESS BUTTER WRISTWATCH PAWN',
    ],
    ['es', 'PUTAS JODIERON CAGUEMOS FOLLABAIS MARICONES GILIPOLLAS SUDACAS MIERDAS COÑOS', 'COSA PLAYA OVEJA DISPUTA'],
    ['fr', 'EMMERDERENT MERDES SALOPES CHIAIENT NEGRESSES PUTES CONNARDS BRANLAIT YOUPINS', 'VIE VIENT CHIEN DISPUTE'],
  ])('mark the slurs and obscenities of %s in all their forms, and not their neighbours', (language, rude, plain) => {
    const { markOf } = lexiconOf(language)
    expect(split(rude).filter((word) => markOf(word) !== OFFENSIVE)).toEqual([])
    expect(split(plain).filter((word) => markOf(word) !== EVERYDAY)).toEqual([])
  })

  it.each(LANGUAGES)('have a gloss for each word of two tiles in %s, and for no other pair', (language) => {
    const { letters, has } = lexiconOf(language)
    const pairs = letters.flatMap((first) => letters.map((second) => first + second))
    const glossed = pairs.filter((pair) => glossesOf(pair.toLowerCase(), language).some((gloss) => gloss.partOfSpeech))
    expect(glossed).toEqual(pairs.filter(has))
    expect(glossed.length).toBeGreaterThan(70)
  })

  it.each(LANGUAGES)('fit a download uncompressed, with their licence beside them, in %s', (language) => {
    const path = wordFile(language)
    expect(readFileSync(path).length).toBeLessThan(560_000)
    expect(readFileSync(path.replace(/bin$/, 'LICENSE.txt'), 'utf8')).toMatch(/Permission is hereby granted/)
  })
})

describe('a word file', () => {
  it('gives back any words with their marks, and no others', () => {
    const word = fc.stringMatching(/^[ABCHL]{3,6}$/)
    const marks = fc.dictionary(word, fc.constantFrom(OFFENSIVE, ORDINARY, EVERYDAY), { noNullPrototype: true })
    fc.assert(
      fc.property(marks, fc.array(word), (marks, others) => {
        const { graph } = createLexicon(Object.keys(marks), TILE_SETS.es, '', (spelling) => marks[spelling])
        const { markOf } = lexiconOfGraph(readGraph(writeGraph(graph)), TILE_SETS.es, '')
        for (const word of [...Object.keys(marks), ...others]) expect(markOf(word)).toBe(marks[word] ?? 0)
      }),
      { seed: 1 },
    )
  })

  it('is refused when it is cut short or is something else', () => {
    const bytes = readFileSync(wordFile('fr'))
    expect(() => lexiconFromBytes(bytes.subarray(0, 5000), 'fr')).toThrow(/has 5000 bytes/)
    for (const other of [Buffer.from('<!doctype html><title>Not found'), gzipSync(bytes), Buffer.alloc(0)]) {
      expect(() => lexiconFromBytes(other, 'fr')).toThrow('This is not a word file.')
    }
  })
})

describe("a club's list", () => {
  const read = (text, language = 'en') => lexiconFromList(text, 'Ours', lexiconOf(language))

  it.each([
    ['lower case', 'cat\ndog\nzzyx'],
    ['Windows line endings and a byte-order mark', '\uFEFFCat\r\nDOG\r\nZzyx\r\n'],
    ['old Mac line endings', 'CAT\rDOG\rZZYX'],
    ['definitions', 'CAT a feline [n -S]\nDOG\tto follow, caf\uFFFD\nZZYX: made up'],
    ['columns', '"cat","a feline"\ndog;noun\nzzyx,1'],
    ['comments, gaps and marks', '# our words\n\n  cat  \n\u00A0dog#\nzzyx+\ncat\n'],
    ['entries that tiles cannot spell', "cat\ndog\nzzyx\ncat\ndog\nno-one\nhe's\nab1\nкот\nx"],
  ])('reads the same with %s', (_, text) => {
    const lexicon = read(text)
    expect(lexicon.name).toBe('Ours')
    expect(lexicon.graph).toEqual(read('CAT\nDOG\nZZYX').graph)
    expect(split('CAT DOG ZZYX PAWN').map(lexicon.has)).toEqual([true, true, true, false])
  })

  it('folds accents, composed or not, but those that have a tile', () => {
    expect(split('AÑO ANO CANCION').map(read('an\u0303o\ncanción', 'es').has)).toEqual([true, false, true])
    expect(split('COEUR ETE').map(read('cœur\ne\u0301té', 'fr').has)).toEqual([true, true])
  })

  it('marks offensive words, even those that our list lacks', () => {
    const words = split('KIKE CLUSTERFUCKERY BEANERS FLANGE')
    expect(words.map(read(words.join('\n')).markOf)).toEqual(words.map(() => OFFENSIVE))
  })

  it('takes its everyday words from ours, unless that leaves too few to play with', () => {
    const many = wordsOf('en').filter((word) => word.length === 5)
    expect(split('HOUSE YECCH').map(read(many.join('\n')).markOf)).toEqual([EVERYDAY, ORDINARY])
    expect(split('HOUSE YECCH').map(read('house\nyecch').markOf)).toEqual([EVERYDAY, EVERYDAY])
  })

  it.each([
    ['', /has no words/],
    ['кот\nпёс', /has no words/],
    ['<!doctype html>\n<p>Not found', /web page/],
    ['["cat", "dog"]', /JSON/],
    ['caf\uFFFD\n', /UTF-8/],
    ['c\0a\0t\0', /UTF-8/],
    ['a'.repeat(MAX_LIST_BYTES + 1), /limit is 32 MB/],
    ['a\n'.repeat(1_000_001), /limit is 1000000 words/],
  ])('says what is wrong with list %#', (text, message) => {
    expect(() => read(text)).toThrow(
      expect.objectContaining({ constructor: WordListError, message: expect.stringMatching(message) }),
    )
  })
})
