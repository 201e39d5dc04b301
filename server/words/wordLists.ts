import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import englishWordsPath from 'word-list'
import type { Language } from '../../shared/games'
import { TILE_SETS } from '../../engine/rules/languages'
import { createLexicon, type Lexicon } from '../../engine/words/lexicon'
import { loadOnce } from './loadOnce'

async function readEnglish(): Promise<string[]> {
  return (await readFile(englishWordsPath, 'utf8')).split('\n')
}

// Read, not imported: a module would keep its 636,000 strings for good.
async function readSpanish(): Promise<string[]> {
  return JSON.parse(await readFile(createRequire(import.meta.url).resolve('an-array-of-spanish-words'), 'utf8'))
}

const READERS: Record<Language, () => Promise<string[]>> = { en: readEnglish, es: readSpanish }

export const loadLexicon = loadOnce(async (language: Language): Promise<Lexicon> =>
  createLexicon(await READERS[language](), TILE_SETS[language]),
)
