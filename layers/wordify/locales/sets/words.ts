import en from '../en/words'
import es from '../es/words'
import fr from '../fr/words'
import type { TextSet } from '../textSet'

export const WORDS_TEXTS: TextSet<keyof typeof en> = { en, es, fr }
