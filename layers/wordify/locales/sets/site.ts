import en from '../en/site'
import es from '../es/site'
import fr from '../fr/site'
import type { TextSet } from '../textSet'

export const SITE_TEXTS: TextSet<keyof typeof en> = { en, es, fr }
