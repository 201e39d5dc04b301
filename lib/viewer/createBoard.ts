import BoardPicture from '../../layers/wordify/features/still-board/BoardPicture.vue'
import { BOARD_PROPS, readPosition, type BoardOptions } from '../../layers/wordify/features/still-board/options'
import { readLook } from '../../layers/wordify/ui/look'
import { mountWithOptions } from './mountWithOptions'

export interface BoardInstance {
  /** Changes the options given, and keeps the others. Throws for a bad one, and keeps the last good picture. */
  update(changes: BoardOptions): void
  unmount(): void
}

function readProps(options: BoardOptions): InstanceType<typeof BoardPicture>['$props'] {
  return { look: readLook(options), position: readPosition(options), label: options.label }
}

/** Shows a still picture of a position in `element`. Throws, before touching the page, if anything given is wrong. */
export function createBoard(element: string | Element, options: BoardOptions): BoardInstance {
  const { update, unmount } = mountWithOptions(BoardPicture, element, options, BOARD_PROPS, readProps)
  return {
    unmount,
    update(changes) {
      // A new position replaces the old, in whichever form either was given.
      const isNewPosition = 'placedTiles' in changes || 'boardString' in changes
      update({ ...(isNewPosition && { placedTiles: null, boardString: null }), ...changes })
    },
  }
}
