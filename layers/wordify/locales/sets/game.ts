import en from '../en/game'
import es from '../es/game'
import fr from '../fr/game'
import type { TextSet } from '../textSet'

export const GAME_TEXTS: TextSet<keyof typeof en> = { en, es, fr }
