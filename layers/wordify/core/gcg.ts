import type { Game } from './game'
import { writeGcg } from './gcgWriter'
import { recordOfGame } from './recordOfGame'
import { ENGLISH_TILES, SPANISH_TILES, tilesWithValues } from './tileSets'
import type { UnseenLetter } from './unseen'

/** The game in the GCG format. `names` are the players' as shown, and `unseen` tells which tiles it is played with. */
export function toGcg(game: Game, names: readonly string[], unseen: readonly UnseenLetter[] | null): string {
  const isSpanish = unseen?.some(({ letter }) => letter === 'CH')
  return writeGcg(recordOfGame(game, names, !unseen ? tilesWithValues({}) : isSpanish ? SPANISH_TILES : ENGLISH_TILES))
}
