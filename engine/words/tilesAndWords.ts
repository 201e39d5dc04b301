import { badInput } from '../../core/game/schema'
import { isLanguage, TILE_SETS, type Language } from '../../core/languages/languages'
import type { TileSet } from '../../core/languages/tileSets'
import { tileSetOfGame, type GameTiles } from '../../core/languages/tileSetSchema'
import { checkPlayable } from './alphabetLimit'

/** Some tiles, and the language of our own list if it is for them. */
export interface TilesAndWords {
  tileSet: TileSet
  language: Language | null
}

/**
 * Our words serve their language's own tiles. Where a host names the language, they also serve other values and counts
 * of the same letters, unless the set is another language's, as the Dutch one is. Throws for too large an alphabet.
 */
export function tilesAndWordsOf(tiles: GameTiles, isLanguageNamed: boolean): TilesAndWords {
  const tileSet = checkPlayable(tileSetOfGame(tiles))
  const hasOurLetters = tileSet.alphabet.join() === TILE_SETS[tiles.language].alphabet.join()
  const isOurs = !tiles.tileSet || (isLanguageNamed && hasOurLetters && isLanguage(tileSet.language))
  return { tileSet, language: isOurs ? tiles.language : null }
}

export function missingList(field: string): TypeError {
  return badInput(field, 'is needed, as we have no words for these tiles')
}
