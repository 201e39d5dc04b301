import { ENGLISH_TILES, SPANISH_TILES, type TileSet } from '../../layers/wordify/core/tiles'

export const LANGUAGES = ['en', 'es'] as const
export type Language = (typeof LANGUAGES)[number]

export const TILE_SETS: Record<Language, TileSet> = { en: ENGLISH_TILES, es: SPANISH_TILES }
