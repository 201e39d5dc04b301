import en from '../en/scoreSheet'
import es from '../es/scoreSheet'
import fr from '../fr/scoreSheet'
import type { TextSet } from '../textSet'

export const SHEET_TEXTS: TextSet<keyof typeof en> = { en, es, fr }
