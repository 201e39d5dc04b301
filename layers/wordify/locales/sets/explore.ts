import en from '../en/explore'
import es from '../es/explore'
import fr from '../fr/explore'
import type { TextSet } from '../textSet'

export const EXPLORE_TEXTS: TextSet<keyof typeof en> = { en, es, fr }
