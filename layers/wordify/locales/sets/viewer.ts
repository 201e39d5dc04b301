import en from '../en/viewer'
import es from '../es/viewer'
import fr from '../fr/viewer'
import type { TextSet } from '../textSet'

export const VIEWER_TEXTS: TextSet<keyof typeof en> = { en, es, fr }
