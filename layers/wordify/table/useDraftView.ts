import { computed, type Ref } from 'vue'
import { CENTRE, type Square } from '../../../core/game/board'
import { breaksIn, laidLine } from '../input/laidWord'
import { isUnassignedBlank } from '../../../core/game/tiles'
import type { BoardScene } from '../features/board/scene'
import type { MessageKey } from '../locales/texts'
import type { Stores } from '../stores'

/** What the table says about the tiles being laid. */
export interface DraftView {
  /** The potential score, or else why there is none. */
  points?: number | string
  hint?: MessageKey
  badge?: BoardScene['badge']
  flagged?: Square[]
}

export function useDraftView(
  { game, draft, status }: Pick<Stores, 'game' | 'draft' | 'status'>,
  isHidden: Readonly<Ref<boolean>>,
): Readonly<Ref<DraftView>> {
  function scoring(): DraftView {
    const { candidates, potentialScore: score } = draft
    if (!candidates.length) return score ? { points: score } : { hint: 'potentialScoreHint' }
    if (candidates.some(({ tile }) => isUnassignedBlank(tile))) return { hint: 'blankNeedsLetter' }
    // Until the server answers there is no number to show.
    if (score === null) return { points: status.isSynced ? '…' : '–' }
    const { squares, direction } = laidLine(game.board, candidates)!
    return { points: score, badge: score ? { square: squares.at(-1)!, side: direction, text: score } : undefined }
  }

  function flagged(): Square[] | undefined {
    const reason = draft.problem?.reason
    if (reason === 'missesStar') return [CENTRE]
    return reason === 'notInLine' ? breaksIn(game.board, draft.candidates) : undefined
  }

  return computed(() => (isHidden.value ? { hint: 'potentialScoreHint' } : { ...scoring(), flagged: flagged() }))
}
