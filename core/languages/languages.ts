import { ENGLISH_TILES, FRENCH_TILES, SPANISH_TILES, type TileSet } from './tileSets'

export const LANGUAGES = ['en', 'es', 'fr'] as const
export type Language = (typeof LANGUAGES)[number]

export const TILE_SETS: Record<Language, TileSet> = { en: ENGLISH_TILES, es: SPANISH_TILES, fr: FRENCH_TILES }
