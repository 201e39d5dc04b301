import { nextTick } from 'vue'
import { badInput } from '../../core/game/schema'
import { readDefine } from '../../core/game/meanings'
import { readAdviser } from '../../layers/wordify/features/review/options'
import { readLinkTo } from '../../layers/wordify/features/share/links'
import { VIEWER_PROPS, type ViewerOptions } from '../../layers/wordify/features/viewer/options'
import ViewerRoot from '../../layers/wordify/features/viewer/ViewerRoot.vue'
import { readLook } from '../../layers/wordify/ui/look'
import { mountWithOptions } from './mountWithOptions'

export interface ViewerInstance {
  /** How many turns are on show. */
  readonly move: number
  /** How many turns the record has. */
  readonly total: number
  /** Shows that many turns, or with no number all of them. */
  show(move?: ViewerOptions['move']): void
  /** Changes the options given, and keeps the others. A new `gcg` opens at its end, unless `move` comes with it. */
  update(changes: Partial<ViewerOptions>): void
  unmount(): void
}

type Root = InstanceType<typeof ViewerRoot>

function readProps(options: ViewerOptions): Root['$props'] {
  const { gcg, move, onEvent } = options
  if (typeof gcg !== 'string') throw badInput('options.gcg', 'must be the text of a .gcg file')
  return {
    gcg,
    move,
    onEvent,
    look: readLook(options),
    adviser: readAdviser(options),
    define: readDefine(options),
    linkTo: readLinkTo(options),
  }
}

/** Shows a game record in `element`. Throws for a bad option. For a bad record, it shows the line and the cause. */
export function createViewer(element: string | Element, options: ViewerOptions): ViewerInstance {
  const { exposed, update, unmount } = mountWithOptions<ViewerOptions, Root>(
    ViewerRoot,
    element,
    options,
    VIEWER_PROPS,
    readProps,
  )
  const show: ViewerInstance['show'] = (move) => exposed.value?.show(move)
  return {
    get move() {
      return exposed.value?.shown ?? 0
    },
    get total() {
      return exposed.value?.total ?? 0
    },
    show,
    update(changes) {
      update({ ...('gcg' in changes && { move: null }), ...changes })
      // The visitor may have stepped away from a `move` that is the same as the last one given.
      if ('move' in changes) void nextTick(() => show(changes.move))
    },
    unmount,
  }
}
