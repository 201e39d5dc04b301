import en from '../en/review'
import es from '../es/review'
import fr from '../fr/review'
import type { TextSet } from '../textSet'

export const REVIEW_TEXTS: TextSet<keyof typeof en> = { en, es, fr }
