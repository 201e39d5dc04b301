import { describe, expect, it } from 'vitest'
import { describeWord } from '../../../engine/words/description'
import { findWords, searchWords } from '../../../engine/words/finder'
import { createLexicon } from '../../../engine/words/lexicon'
import { encoderFor, spellingOf } from '../../../engine/words/spelling'
import { lexiconOf, seededRandom, wordsOf } from '../../fixtures/practice'

const [english, spanish, french] = ['en', 'es', 'fr'].map(lexiconOf)

describe.each(['en', 'es', 'fr'])('against a plain filter of a list in %s', (language) => {
  const { tileSet } = lexiconOf(language)
  const encode = encoderFor(tileSet)
  const source = wordsOf(language).filter((word, at) => word.length < 5 || at % 100 === 0)
  const lexicon = createLexicon(source, tileSet)
  /** Each word as its tiles, longest first and then in the alphabet's order. */
  const list = [...new Set(source.map((word) => encode(spellingOf(word, tileSet))).filter(Boolean))]
    .sort((a, b) => b.length - a.length || (a < b ? -1 : 1))
    .map((codes) => [...codes].map((code) => tileSet.alphabet[code.charCodeAt(0)]))
  const random = seededRandom(7)
  const pick = (items) => items[Math.floor(random() * items.length)]
  const filtered = (fits) => list.filter(fits).map((tiles) => tiles.join(''))

  function canMake(tiles, rack) {
    const left = [...rack]
    return tiles.every((tile) => {
      const at = left.indexOf(left.includes(tile) ? tile : '?')
      return at >= 0 && left.splice(at, 1)
    })
  }

  it('finds the same words in the same order', () => {
    for (let round = 0; round < 25; round++) {
      const word = pick(list)
      const rack = [...word, pick(tileSet.alphabet), '?'].slice(0, 15).map((tile) => (random() < 0.1 ? '?' : tile))
      const pattern = word.map((tile) => pick([tile, '?', '*', `${tile}*`]).match(/\*|[^*]+/g)).flat()
      const source = pattern.map((tile) => ({ '?': '\\S+ ', '*': '(\\S+ )*' })[tile] ?? `${tile} `).join('')
      const shape = new RegExp(`^${source}$`)
      const matches = (tiles) => shape.test(`${tiles.join(' ')} `)
      const query = { letters: rack.join(' '), pattern: pattern.join('') }

      expect(findWords({ letters: query.letters }, lexicon)).toEqual(filtered((tiles) => canMake(tiles, rack)))
      expect(findWords({ pattern: query.pattern }, lexicon)).toEqual(filtered(matches))
      expect(findWords(query, lexicon)).toEqual(filtered((tiles) => canMake(tiles, rack) && matches(tiles)))
    }
  })

  it('gives the first few of every word, with the total', () => {
    const words = filtered(Boolean).slice(0, 200)
    expect(searchWords({ pattern: '*' }, 200, lexicon)).toEqual({ words, total: list.length })
  })

  it('gives the same hooks', () => {
    const hooksOf = (word, split) =>
      list.flatMap((tiles) => (split(tiles).rest.join('') === word ? [split(tiles).hook] : []))
    for (const word of filtered((tiles) => tiles.length === 2).slice(0, 8)) {
      expect(describeWord(word, lexicon)).toMatchObject({
        frontHooks: hooksOf(word, (tiles) => ({ hook: tiles[0], rest: tiles.slice(1) })),
        backHooks: hooksOf(word, (tiles) => ({ hook: tiles.at(-1), rest: tiles.slice(0, -1) })),
      })
    }
  })
})

it('counts CH, LL and RR as one tile each, unless a space parts a rack’s letters', () => {
  expect(findWords({ pattern: 'co?e' }, spanish)).toContain('COCHE')
  expect(findWords({ pattern: 'co??e' }, spanish)).not.toContain('COCHE')
  const racks = ['perro', 'pe[rr]o', 'pero?', 'per ro']
  expect(racks.map((letters) => findWords({ letters }, spanish).includes('PERRO'))).toEqual([true, true, true, false])
})

it('reads any case, spacing and accents', () => {
  expect(findWords({ letters: ' É t e\u0301 ', pattern: null }, french)).toEqual(findWords({ letters: 'ETE' }, french))
  expect(findWords({ pattern: 'c œur' }, french)).toEqual(['COEUR'])
  expect(findWords({ pattern: 'an\u0303o' }, spanish)).toEqual(['AÑO'])
  expect(findWords({ letters: ' ', pattern: '' }, english)).toEqual([])
})

it('answers a pattern with a run between all its tiles', () => {
  expect(findWords({ pattern: `${'***?'.repeat(14)}*Q*` }, english)).toEqual([])
})

it.each([
  [{ letters: 'ab3' }, 'letters has "3"'],
  [{ letters: 'ab*' }, 'letters has "*"'],
  [{ pattern: 'a(b' }, 'pattern has "("'],
  [{ letters: '?'.repeat(16) }, 'letters is too long: the limit is 15'],
  [{ pattern: 'a'.repeat(1e6) }, 'pattern is too long'],
])('names what is wrong with query %#', (query, message) => {
  expect(() => findWords(query, english)).toThrow(message)
})

it('gives a meaning where there is one', () => {
  expect(describeWord(' qi', english)).toMatchObject({ backHooks: ['N', 'S'], meanings: [{ partOfSpeech: 'noun' }] })
  expect(describeWord('', english)).toEqual({ frontHooks: [], backHooks: [], meanings: [] })
})

it('takes a choice of letters for one place in a pattern', () => {
  const fitting = (pattern) => findWords({ pattern }, english)
  const each = [...'JQXZ'].flatMap((letter) => fitting(`${letter}??`))
  expect(each).toContain('ZOO')
  expect(fitting('[JQXZ]??')).toEqual(each)
  expect(fitting('[z, x q j] ??')).toEqual(each)
  expect(fitting('CA[BT')).toEqual(['CAB', 'CAT'])
  expect(() => fitting('[A*]')).toThrow('"*"')
})
