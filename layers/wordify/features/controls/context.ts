import type { Overlays } from '../../browser/useOverlays'
import type { KnownTiles } from '../../../../core/languages/tileSets'
import type { TileActions } from '../../input/useTileActions'
import type { Stores } from '../../stores'
import { defineContext } from '../../ui/context'
import type { TurnActions } from './useTurn'

interface ControlParts extends Pick<Stores, 'game'> {
  tileActions: TileActions
  turn: TurnActions
  overlays: Overlays
  tiles(): KnownTiles
}

export const controlsContext = defineContext<ControlParts>('controls')
