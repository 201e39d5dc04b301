import { expect, it } from 'vitest'
import { NAMED_TILE_SETS, TILE_SETS } from '../../../core/languages/languages'
import { isPlayable } from '../../../engine/rules/spelling'
import { splitDigraph } from '../../../engine/rules/digraphs'
import { describeWord } from '../../../engine/words/description'
import { findWords } from '../../../engine/words/finder'
import { loadWords } from '../../../lib/engine/words'

const load = (tileSet, words) => loadWords({ tileSet, list: words.replaceAll(' ', '\n') })

it.each([
  ['german', 'Bär Straße Café', 'bär BA\u0308R strasse STRAẞE cafe', 'bar'],
  ['catalan', 'col·legi cel.la iŀlús any què plaça', 'col.legi coŀlegi CEL·LA il•lus ANY que PLAÇA', 'collegi placa'],
  ['norwegian', 'være øl på', 'VÆRE ØL pa\u030A', 'vaere ol pa'],
  ['slovene', 'čaj žaba', 'ČAJ žaba', 'caj zaba'],
  ['dutch', 'ĳs één', 'ijs een', 'is'],
])('spells with the %s tiles', async (tileSet, list, playable, unplayable) => {
  const words = await load(tileSet, list)
  expect(`${playable} ${unplayable}`.split(' ').filter((word) => isPlayable(word, words))).toEqual(playable.split(' '))
})

it('finds words and hooks by the tile, and has no English glosses for them', async () => {
  const words = await load('catalan', 'cel·la cella al·la any an')
  expect(findWords({ pattern: 'ce?a' }, words)).toEqual(['CEL·LA'])
  expect(findWords({ letters: 'acel.l' }, words)).toEqual(['CEL·LA'])
  expect(findWords({ letters: 'acell' }, words)).toEqual(['CELLA'])
  expect(describeWord('el.la', words).frontHooks).toEqual(['C'])
  expect(describeWord('an', words)).toEqual({ frontHooks: [], backHooks: [], meanings: [] })
})

it('lets L lie beside L in Catalan, and not in Spanish', () => {
  const tile = { type: 'letter', letter: 'L', value: 1 }
  const layout = { board: [tile, tile], placed: [0, 1], words: [[0, 1]] }
  expect(splitDigraph(layout, NAMED_TILE_SETS.catalan.alphabet)).toBeUndefined()
  expect(splitDigraph(layout, TILE_SETS.es.alphabet)).toEqual(['L', 'L'])
})

it.each([
  [{ tileSet: 'polish', list: 'kot' }, 'has 32 letters, and the engine plays with at most 30'],
  [{ tileSet: { ...TILE_SETS.en, values: { ...TILE_SETS.en.values, Q: 20 } } }, 'options.list: is needed'],
  [{ tileSet: 'german' }, 'options.list: is needed'],
  [{ tileSet: 'dutch', language: 'en' }, 'options.list: is needed'],
])('refuses %j', (options, message) => expect(loadWords(options)).rejects.toThrow(message))
