import { watch } from 'vue'
import type { BoardZoom } from '../../input/pointer/useBoardZoom'
import type { DraftStore } from '../../stores/draft'
import type { BoardScene } from './scene'

const LAYING_SCALE = 1.9

/** Brings each new move into a zoomed view, and if `zoomsIn` closes in on the first tile laid until the tiles go. */
export function useFollowingZoom(
  zoom: BoardZoom,
  scene: () => BoardScene,
  draft: DraftStore,
  zoomsIn: () => boolean,
): void {
  let hasZoomedIn = false

  watch(
    () => scene().lastMove?.play?.squares.join(),
    () => zoom.reveal(scene().lastMove?.play?.squares ?? []),
  )

  watch(
    () => draft.candidates.length,
    (count, before) => {
      if (count === 1 && !before && zoomsIn() && !zoom.transform.value) {
        hasZoomedIn = true
        zoom.reveal([draft.candidates[0]!.square], LAYING_SCALE)
      } else if (!count && hasZoomedIn) {
        hasZoomedIn = false
        zoom.reset()
      }
    },
  )
}
