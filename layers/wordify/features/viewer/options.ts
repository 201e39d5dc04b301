import type { Adviser } from '../../../../core/game/adviser'
import type { Define } from '../../../../core/game/meanings'
import { GcgError } from '../../../../core/records/gcgError'
import { readGcg } from '../../../../core/records/gcgReader'
import type { GameRecord } from '../../../../core/records/record'
import { isAbsent } from '../../../../core/game/schema'
import { LOOK_KINDS, type LookOptions } from '../../ui/look'
import { optionProps } from '../../ui/optionProps'
import type { LinkOption } from '../share/links'

/** What the viewer's `onEvent` tells the host. */
export type ViewerEvent =
  /** `move` of the record's `total` turns are now on show. */
  | { type: 'step'; move: number; total: number }
  /** The text is not a record, and the viewer shows `reason` in its place. */
  | { type: 'badRecord'; line: number | null; reason: string }

/** `createViewer`'s options and `<WordifyViewer>`'s props. `null` means absent. */
export interface ViewerOptions extends LookOptions {
  /** The text of a `.gcg` file. */
  gcg: string
  /** How many turns to show: all by default. Each line of the record that starts with `>` is a turn. */
  move?: number | string | null
  /** With one, the record can be reviewed. */
  adviser?: Adviser | null
  /** Gives a word's meanings, which only the asker sees. */
  define?: Define | null
  /** Makes the link that Share gives: by default, to this page. `false` leaves Share out. */
  linkTo?: LinkOption
  /** Told of each step, and of a record that cannot be read. */
  onEvent?: ((event: ViewerEvent) => void) | null
}

export const VIEWER_PROPS = optionProps<ViewerOptions>({
  ...LOOK_KINDS,
  gcg: 'value',
  move: 'value',
  adviser: 'value',
  define: 'value',
  linkTo: 'value',
  onEvent: 'value',
})

/** A bad record is a visitor's to see, not a fault in the host's code. */
export function openRecord(gcg: string): GameRecord | GcgError {
  try {
    return readGcg(gcg)
  } catch (error) {
    if (error instanceof GcgError) return error
    throw error
  }
}

/** `move` often comes straight from a link, so what is not a number shows the whole game. */
export function turnsAskedFor(move: ViewerOptions['move']): number {
  return isAbsent(move) || Number.isNaN(Number(move)) ? Infinity : Math.floor(Number(move))
}
