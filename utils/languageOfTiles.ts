import { isLanguage, type Language, type TileSet } from 'wordify-ui/core'

export function languageOfTiles({ language }: Pick<TileSet, 'language'>): Language {
  return isLanguage(language) ? language : 'en'
}
