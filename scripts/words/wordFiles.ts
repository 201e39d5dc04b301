import { createHash, randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { LANGUAGE_INFO, LANGUAGES, TILE_SETS, type Language } from '../../core/languages/languages'
import { EVERYDAY, OFFENSIVE, ORDINARY, type Mark } from '../../engine/words/graph'
import { writeGraph } from '../../engine/words/graphFile'
import { WORDS } from '../../engine/words/languages'
import { createLexicon } from '../../engine/words/lexicon'
import { offensiveTest } from '../../engine/words/offensive'
import { spellingOf } from '../../engine/words/spelling'
import { sourceOf } from './sources'

const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** Holds `en.bin` and `en.LICENSE.txt`, and so on for each language, and nothing else. */
export const WORDS_FOLDER = join(ROOT, '.cache/words')

/** The code and data that decide what is in a word file. */
const RECIPE_FOLDERS = ['scripts/words', 'engine/words']

const inPackages = (path: string): string => readFileSync(join(ROOT, 'node_modules', path), 'utf8')
const packageOf = (notice: string): string => notice.slice(0, notice.lastIndexOf('/'))

function keyOf(language: Language): string {
  const hash = createHash('sha256').update(TILE_SETS[language].alphabet.join())
  for (const folder of RECIPE_FOLDERS) {
    for (const file of readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true })) {
      if (file.isFile()) hash.update(readFileSync(join(file.parentPath, file.name)))
    }
  }
  for (const notice of WORDS[language].notices) hash.update(inPackages(`${packageOf(notice)}/package.json`))
  return hash.digest('hex')
}

function graphFileOf(language: Language): Uint8Array {
  const tileSet = TILE_SETS[language]
  const source = sourceOf(language)
  const spellings = (words: string[]): Set<string> => new Set(words.map((word) => spellingOf(word, tileSet)))
  const everyday = spellings(source.everyday)
  const profanities = spellings(source.offensive)
  const isOffensive = offensiveTest(tileSet)
  const mayBeOffensive = offensiveTest(tileSet, source.offensive)

  function markOf(spelling: string): Mark {
    // The source has many words that are rude only in slang, so their forms are spared if they are everyday words.
    if (everyday.has(spelling)) return profanities.has(spelling) || isOffensive(spelling) ? OFFENSIVE : EVERYDAY
    return mayBeOffensive(spelling) ? OFFENSIVE : ORDINARY
  }
  return writeGraph(createLexicon(source.words, tileSet, '', markOf).graph)
}

function licenceOf(language: Language): string {
  const notices = WORDS[language].notices.map(
    (notice) => `== ${packageOf(notice)} ==\n\n${inPackages(notice).trim()}\n`,
  )
  return [
    `${language}.bin, the word list "${LANGUAGE_INFO[language].wordListName}", is made from these.\n`,
    ...notices,
  ].join('\n')
}

/** Tests that run side by side may each find a file missing, and none must read half of another's. */
function writeWhole(path: string, content: string | Uint8Array): void {
  const draft = join(WORDS_FOLDER, '..', randomUUID())
  writeFileSync(draft, content)
  renameSync(draft, path)
}

/** The path of a language's word file, which is built first unless it is up to date. */
export function wordFile(language: Language): string {
  const path = join(WORDS_FOLDER, `${language}.bin`)
  const keyPath = `${WORDS_FOLDER}-${language}.key`
  const key = keyOf(language)
  if (existsSync(path) && existsSync(keyPath) && readFileSync(keyPath, 'utf8') === key) return path
  mkdirSync(WORDS_FOLDER, { recursive: true })
  writeWhole(path, graphFileOf(language))
  writeWhole(join(WORDS_FOLDER, `${language}.LICENSE.txt`), licenceOf(language))
  writeWhole(keyPath, key)
  return path
}

export function buildWordFiles(): void {
  LANGUAGES.forEach(wordFile)
}
