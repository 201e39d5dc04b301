import en from '../en/stillBoard'
import es from '../es/stillBoard'
import fr from '../fr/stillBoard'
import type { TextSet } from '../textSet'

export const STILL_BOARD_TEXTS: TextSet<keyof typeof en> = { en, es, fr }
