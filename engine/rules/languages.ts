import { ENGLISH_TILES, FRENCH_TILES, SPANISH_TILES, type TileSet } from '../../layers/wordify/core/tileSets'
import type { Language } from '../choices'

export const TILE_SETS: Record<Language, TileSet> = { en: ENGLISH_TILES, es: SPANISH_TILES, fr: FRENCH_TILES }
