import type { Tile } from '../../../../core/game/types'

export function lettersOf(tiles: readonly Tile[]): string {
  return tiles.map((tile) => (tile.type === 'blank' ? '?' : tile.letter)).join('\u00A0')
}
