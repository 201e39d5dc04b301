// The one list of the game's languages. docs/maintainers/architecture.md says how to add to it.
import { MORE_TILE_SETS } from './moreTileSets'
import { tileSetOf, type TileSet } from './tileSet'

export interface LanguageInfo {
  /** In the language itself. */
  name: string
  /** What a game calls our own list of its words. */
  wordListName: string
  /** What a record's `#tile-distribution` calls its tiles. */
  distribution: string
  /** What it calls each of `otherTileSets`, in their order. */
  otherDistributions?: readonly string[]
  /** Its published word lists, as a record's `#lexicon` names them before the edition's number. */
  lexicons?: readonly string[]
  /** For a person and for the computer, in a seat that was given no name. */
  seatNames: { human: string; bot: string }
  /** The tiles that our own games use, with the alphabet. */
  tileSet: TileSet
  /** Sets that are only recognised, in a record or in another server's game. */
  otherTileSets: readonly TileSet[]
}

const REGISTRY = {
  en: {
    name: 'English',
    wordListName: 'Wordify English',
    distribution: 'english',
    lexicons: ['NWL', 'NSWL', 'TWL', 'OWL', 'OSPD', 'CSW', 'SOWPODS', 'AMERICA', 'CEL', 'ECWL', 'IWI'],
    seatNames: { human: 'Player', bot: 'Computer' },
    tileSet: tileSetOf(
      'en',
      'AEIOU',
      `A 1 9, B 3 2, C 3 2, D 2 4, E 1 12, F 4 2, G 2 3, H 4 2, I 1 9, J 8 1, K 5 1, L 1 4, M 3 2, N 1 6, O 1 8, P 3 2,
      Q 10 1, R 1 6, S 1 4, T 1 6, U 1 4, V 4 2, W 4 2, X 8 1, Y 4 2, Z 10 1`,
    ),
    otherTileSets: [],
  },
  es: {
    name: 'Español',
    wordListName: 'Wordify Español',
    distribution: 'spanish',
    otherDistributions: ['spanish-north-american'],
    lexicons: ['FILE', 'FISE'],
    seatNames: { human: 'Jugador', bot: 'Ordenador' },
    tileSet: tileSetOf(
      'es',
      'AEIOU',
      `A 1 12, B 3 2, C 3 4, CH 5 1, D 2 5, E 1 12, F 4 1, G 2 2, H 4 2, I 1 6, J 8 1, L 1 4, LL 8 1, M 3 2, N 1 5, Ñ 8 1,
      O 1 9, P 3 2, Q 5 1, R 1 5, RR 8 1, S 1 6, T 1 4, U 1 5, V 4 1, X 8 1, Y 4 1, Z 10 1`,
    ),
    otherTileSets: [
      tileSetOf(
        'es',
        'AEIOU',
        `A 1 11, B 3 3, C 2 4, D 2 4, E 1 11, F 4 2, G 2 2, H 4 2, I 1 6, J 6 2, K 8 1, L 1 4, LL 8 1, M 3 3, N 1 5, Ñ 8 1,
        O 1 8, P 3 2, Q 8 1, R 1 4, RR 8 1, S 1 7, T 1 4, U 1 6, V 4 2, W 8 1, X 8 1, Y 4 1, Z 10 1`,
      ),
    ],
  },
  fr: {
    name: 'Français',
    wordListName: 'Wordify Français',
    distribution: 'french',
    lexicons: ['FRA', 'ODS'],
    seatNames: { human: 'Joueur', bot: 'Ordinateur' },
    tileSet: tileSetOf(
      'fr',
      'AEIOUY',
      `A 1 9, B 3 2, C 3 2, D 2 3, E 1 15, F 4 2, G 2 2, H 4 2, I 1 8, J 8 1, K 10 1, L 1 5, M 2 3, N 1 6, O 1 6, P 3 2,
      Q 8 1, R 1 6, S 1 6, T 1 6, U 1 6, V 4 2, W 10 1, X 10 1, Y 10 1, Z 10 1`,
    ),
    otherTileSets: [],
  },
}

export type Language = keyof typeof REGISTRY

export const LANGUAGE_INFO: Readonly<Record<Language, LanguageInfo>> = REGISTRY

export const LANGUAGES = Object.keys(REGISTRY) as readonly Language[]

export const TILE_SETS = Object.fromEntries(
  LANGUAGES.map((language) => [language, REGISTRY[language].tileSet]),
) as Readonly<Record<Language, TileSet>>

/** Every set that we know, by the name that a record's `#tile-distribution` gives it. */
export const NAMED_TILE_SETS: Readonly<Record<string, TileSet>> = {
  ...Object.fromEntries(
    Object.values(LANGUAGE_INFO).flatMap(({ distribution, tileSet, otherDistributions = [], otherTileSets }) => [
      [distribution, tileSet],
      ...otherDistributions.map((name, index) => [name, otherTileSets[index]]),
    ]),
  ),
  ...MORE_TILE_SETS,
}

/** Where several sets would fit some tiles, the earliest is taken. */
export const KNOWN_SETS: readonly TileSet[] = Object.values(NAMED_TILE_SETS)

export function isLanguage(code: unknown): code is Language {
  return LANGUAGES.some((language) => language === code)
}
