import en from '../en/rules'
import es from '../es/rules'
import fr from '../fr/rules'
import type { TextSet } from '../textSet'

export const RULES_TEXTS: TextSet<keyof typeof en> = { en, es, fr }
