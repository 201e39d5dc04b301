import { readdirSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { LANGUAGES } from '../../core/languages/languages'
import { TEXTS } from '../../lib/core'
import { textKeys } from '../../layers/wordify/locales/textKeys'

const FOLDER = 'layers/wordify/locales'
const parts = readdirSync(`${FOLDER}/en`).filter((name) => name !== 'grammar.ts')
const load = async (language, file) => (await import(/* @vite-ignore */ `../../${FOLDER}/${language}/${file}`)).default
const slotsOf = (message) => [...new Set((message.other ?? message).match(/\{\w+\}/g))].sort()
const slotsByKey = (texts) => Object.fromEntries(Object.entries(texts).map(([key, message]) => [key, slotsOf(message)]))

describe.each(LANGUAGES)('the texts in %s', (language) => {
  it.each(parts)('have the keys and slots of the English %s', async (file) => {
    expect(slotsByKey(await load(language, file))).toEqual(slotsByKey(await load('en', file)))
  })

  it('choose the plural that Intl does', async () => {
    const { pluralOf } = await load(language, 'grammar.ts')
    const counts = [-2, -1, 0, 1, 2, 21, 100]
    expect(counts.map(pluralOf)).toEqual(counts.map((count) => new Intl.PluralRules(language).select(count)))
  })
})

it('gives each text a key of its own, which TEXTS and every entry know', async () => {
  const sets = await Promise.all(readdirSync(`${FOLDER}/sets`).map((file) => load('en', file)))
  const keys = sets.flatMap((set) => Object.keys(set)).sort()
  expect(keys.filter((key, at) => key === keys[at + 1])).toEqual([])
  expect(Object.keys(TEXTS).sort()).toEqual(keys)
  expect(textKeys().sort()).toEqual(keys)
})
