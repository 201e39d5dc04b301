import type en from '../../locales/en/words'
import { byLanguage } from '../../locales/wording'

export const WORDS_TEXTS = byLanguage<typeof en>(import.meta.glob('../../locales/*/words.ts', { eager: true }))
