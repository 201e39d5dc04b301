import type { Define } from '../../../../core/game/meanings'
import { defineContext } from '../../ui/context'

/** Gives the host's `define`, or `null` while there is none that may be asked. */
export const meaningsContext = defineContext<() => Define | null>('meanings')
