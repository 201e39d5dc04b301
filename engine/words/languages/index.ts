import type { Language } from '../../../core/languages/languages'
import type { LanguageWords } from '../languageWords'
import { en } from './en'
import { es } from './es'
import { fr } from './fr'

export const WORDS: Record<Language, LanguageWords> = { en, es, fr }

/**
 * Each built file, from `dist/local.js`. A host's bundler finds and copies one only if its address is written out whole.
 * They stand apart from `WORDS` so that the page does not download the glosses.
 */
export const WORD_FILES: Record<Language, () => URL> = {
  en: () => new URL(/* @vite-ignore */ './words/en.bin', import.meta.url),
  es: () => new URL(/* @vite-ignore */ './words/es.bin', import.meta.url),
  fr: () => new URL(/* @vite-ignore */ './words/fr.bin', import.meta.url),
}
