import { tileSetOf, type TileSet } from './tileSet'

/** The sets of languages in which we have no words or texts, by the names that records give them. */
export const MORE_TILE_SETS: Readonly<Record<string, TileSet>> = {
  german: tileSetOf(
    'de',
    'AEIOUÄÖÜ',
    `A 1 5, Ä 6 1, B 3 2, C 4 2, D 1 4, E 1 15, F 4 2, G 2 3, H 2 4, I 1 6, J 6 1, K 4 2, L 2 3, M 3 4, N 1 9,
    O 2 3, Ö 8 1, P 4 1, Q 10 1, R 1 6, S 1 7, T 1 6, U 1 6, Ü 6 1, V 6 1, W 3 1, X 8 1, Y 10 1, Z 3 1`,
  ),
  dutch: tileSetOf(
    'nl',
    'AEIOU',
    `A 1 6, B 3 2, C 5 2, D 2 5, E 1 18, F 4 2, G 3 3, H 4 2, I 1 4, J 4 2, K 3 3, L 3 3, M 3 3, N 1 10, O 1 6,
    P 3 2, Q 10 1, R 2 5, S 2 5, T 2 5, U 4 3, V 4 2, W 5 2, X 8 1, Y 8 1, Z 4 2`,
  ),
  catalan: tileSetOf(
    'ca',
    'AEIOU',
    `A 1 12, B 3 2, C 2 3, Ç 10 1, D 2 3, E 1 13, F 4 1, G 3 2, H 8 1, I 1 8, J 8 1, L 1 4, L·L 10 1, M 2 3,
    N 1 6, NY 10 1, O 1 5, P 3 2, QU 8 1, R 1 8, S 1 8, T 1 5, U 1 4, V 4 1, X 10 1, Z 8 1`,
  ),
  norwegian: tileSetOf(
    'no',
    'AEIOUYÆØÅ',
    `A 1 7, B 4 3, C 10 1, D 1 5, E 1 9, F 2 4, G 2 4, H 3 3, I 1 5, J 4 2, K 2 4, L 1 5, M 2 3, N 1 6, O 2 4,
    P 4 2, R 1 6, S 1 6, T 1 6, U 4 3, V 4 3, W 8 1, Y 6 1, Æ 6 1, Ø 5 2, Å 4 2`,
  ),
  slovene: tileSetOf(
    'sl',
    'AEIOU',
    `A 1 10, B 4 2, C 8 1, Č 5 1, D 2 4, E 1 11, F 10 1, G 4 2, H 5 1, I 1 9, J 1 4, K 3 3, L 1 4, M 3 2, N 1 7,
    O 1 8, P 3 2, R 1 6, S 1 6, Š 6 1, T 1 4, U 3 2, V 2 4, Z 4 2, Ž 10 1`,
  ),
  polish: tileSetOf(
    'pl',
    'AĄEĘIOÓUY',
    `A 1 9, Ą 5 1, B 3 2, C 2 3, Ć 6 1, D 2 3, E 1 7, Ę 5 1, F 5 1, G 3 2, H 3 2, I 1 8, J 3 2, K 2 3, L 2 3,
    Ł 3 2, M 2 3, N 1 5, Ń 7 1, O 1 6, Ó 5 1, P 2 3, R 1 4, S 1 4, Ś 5 1, T 2 3, U 3 2, W 1 4, Y 2 4, Z 1 5,
    Ź 9 1, Ż 5 1`,
  ),
}
