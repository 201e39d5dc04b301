import type { Overlays } from '../../browser/useOverlays'
import type { Hand } from '../../input/useHand'
import type { Stores } from '../../stores'
import { defineContext } from '../../ui/context'
import type { Turn } from './useTurn'

export const controlsContext = defineContext<Pick<Stores, 'game'> & { hand: Hand; turn: Turn; overlays: Overlays }>()
