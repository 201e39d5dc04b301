import { expect, it } from 'vitest'
import { isLanguage, KNOWN_SETS, LANGUAGE_INFO, LANGUAGES } from '../../../core/languages/languages'
import { tilesWithValues } from '../../../core/languages/tileSets'
import { readGcg } from '../../../core/records/gcgReader'
import { writeGcg } from '../../../core/records/gcgWriter'

it.each(LANGUAGES)('keeps the tiles of %s through a record', (language) => {
  const { tileSet } = LANGUAGE_INFO[language]
  const gcg = writeGcg({ players: [{ name: 'north' }, { name: 'south' }], turns: [], tileSet })
  expect(readGcg(gcg).tileSet).toBe(tileSet)
  expect(tileSet.language).toBe(language)
})

it('tells every known set from the others by its values', () => {
  for (const set of KNOWN_SETS) expect(tilesWithValues(set.values)).toBe(set)
})

it('takes only its own codes for languages', () => {
  expect(['es', 'xx', 'constructor', undefined].filter(isLanguage)).toEqual(['es'])
})
