import type { Overlays } from '../../browser/useOverlays'
import type { KnownTiles } from '../../../../core/languages/tileSets'
import type { Hand } from '../../input/useHand'
import type { Stores } from '../../stores'
import { defineContext } from '../../ui/context'
import type { Turn } from './useTurn'

interface ControlParts extends Pick<Stores, 'game'> {
  hand: Hand
  turn: Turn
  overlays: Overlays
  tiles(): KnownTiles
}

export const controlsContext = defineContext<ControlParts>()
