import en from '../en/share'
import es from '../es/share'
import fr from '../fr/share'
import type { TextSet } from '../textSet'

export const SHARE_TEXTS: TextSet<keyof typeof en> = { en, es, fr }
