import en from '../en/study'
import es from '../es/study'
import fr from '../fr/study'
import type { TextSet } from '../textSet'

export const STUDY_TEXTS: TextSet<keyof typeof en> = { en, es, fr }
