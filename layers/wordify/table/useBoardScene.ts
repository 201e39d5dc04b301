import { computed, type Ref } from 'vue'
import { lastMoveOf } from '../../../core/game/history'
import type { BoardScene } from '../features/board/scene'
import type { Replay } from '../features/history/useReplay'
import type { FreshMove } from '../features/move-effects/useMoveEffects'
import type { Hints } from '../features/review/useHints'
import type { GameStore } from '../stores/game'
import type { DraftView } from './useDraftView'

interface SceneParts {
  game: GameStore
  replay: Replay
  hints: Hints
  draftView: Readonly<Ref<DraftView>>
  freshMove: Readonly<Ref<FreshMove | null>>
}

/** What the board shows: the game or its replay, with the draft's marks and any hint. */
export function useBoardScene({ game, replay, hints, draftView, freshMove }: SceneParts): Readonly<Ref<BoardScene>> {
  return computed(() => {
    const { rules, board, moves } = replay.shown.value
    const { badge, flagged } = draftView.value
    return {
      layout: rules.boardLayout.flat(),
      board: replay.isOn.value ? board : game.board,
      lastMove: lastMoveOf(moves),
      isLanding: !replay.isOn.value && freshMove.value?.isOwn === false,
      leaving:
        !replay.isOn.value && freshMove.value?.move.type === 'challengedOff'
          ? moves.at(-2)?.play?.placements
          : undefined,
      badge: badge && { ...badge, playable: hints.isPlayable.value },
      ...hints.onBoard.value,
      ...(flagged && { flagged }),
    }
  })
}
