import { computed, type Ref } from 'vue'
import { squareName } from '../../../../core/game/board'
import { findLayout } from '../../../../core/game/layout'
import type { TurnMove } from '../../../../core/game/move'
import { scoreLayout } from '../../../../core/game/scoring'
import { isUnassignedBlank, RACK_SIZE } from '../../../../core/game/tiles'
import type { Placement } from '../../../../core/game/types'
import { useTexts } from '../../ui/useTexts'
import type { Badge } from '../board/scene'
import type { StudyPosition } from './position'
import { STUDY_TEXTS } from '../../locales/sets/study'

/** The tiles laid make a move, or have a `fault` that says why not. With none laid, there is neither. */
export interface LaidMove {
  move?: TurnMove
  score?: number
  word?: string
  badge?: Badge
  fault?: string
}

export function useLaidMove(
  position: Readonly<Ref<StudyPosition>>,
  laid: () => readonly Placement[],
): Readonly<Ref<LaidMove>> {
  const { t } = useTexts(STUDY_TEXTS)

  return computed(() => {
    const placements = laid()
    if (!placements.length) return {}
    if (placements.length > RACK_SIZE) return { fault: t('tooManyTiles', { count: RACK_SIZE }) }
    if (placements.some(({ tile }) => isUnassignedBlank(tile))) return { fault: t('blankNeedsLetter') }
    const layout = findLayout(position.value.board, placements)
    if ('square' in layout) return { fault: t('notInLine', { square: squareName(layout.square) }) }
    if ('fault' in layout) return { fault: t(layout.fault === 'offCentre' ? 'missesStar' : 'notConnected') }
    const { words, total } = scoreLayout(layout, position.value.rules)
    return {
      move: { type: 'boardMove', placements },
      score: total,
      word: words[0]!.word,
      badge: { square: layout.words[0]!.at(-1)!, side: layout.direction, text: total },
    }
  })
}
