import { computed, shallowRef, watch } from 'vue'
import { scorePlacements } from '../../../core/game/scoring'
import { isUnassignedBlank } from '../../../core/game/tiles'
import type { Placement } from '../../../core/game/types'
import type { Stores } from '../stores'
import type { Ask } from './requests'

export interface PotentialScore {
  request(placements: readonly Placement[]): void
  /** Drops the score, and asks for the draft's again. */
  invalidate(): void
}

/** Keeps the potential score true to the draft. */
export function trackPotentialScore({ draft, game, status }: Stores, ask: Ask): PotentialScore {
  /** Everything that the score depends on. Arranging the rack leaves it as it is. */
  const subject = computed(() =>
    draft.placements.length ? JSON.stringify([game.current.moves.length, draft.placements]) : '',
  )
  const revision = shallowRef(0)

  function request(placements: readonly Placement[]): void {
    if (!status.isSynced || placements.some(({ tile }) => isUnassignedBlank(tile))) return
    const asked = revision.value
    ask({ type: 'score', placements }, (reply) => {
      const score = reply?.type === 'accepted' ? (reply.score ?? null) : null
      if (asked !== revision.value) return
      draft.setPotentialScore(
        score === 0 && game.isOpeningPassed ? scorePlacements(game.board, placements, game.current.rules) : score,
      )
    })
  }

  function invalidate(): void {
    revision.value++
    draft.setPotentialScore(null)
  }

  // The old score goes at once. The new one is asked for after the game and the draft have both settled.
  watch(subject, invalidate, { flush: 'sync' })
  watch([revision, () => status.isSynced], () => subject.value && request(draft.placements))
  return { request, invalidate }
}
