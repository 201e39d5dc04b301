import { computed, onScopeDispose, shallowRef, watch, type Ref } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import { scorelessTurnsOf } from '../../../../core/game/ending'
import { seatsInPlay } from '../../../../core/game/turnOrder'
import { squareName } from '../../../../core/game/board'
import { standingOf, unknownWordsOf, type Advice } from './advice'
import { rankMoves } from './ranking'
import { isUnassignedBlank } from '../../../../core/game/tiles'
import { labelled } from '../../locales/sentences'
import type { Texts } from '../../locales/texts'
import type { Stores } from '../../stores'
import type { Notice } from '../../ui/notice'
import type { BoardScene } from '../board/scene'
import { ghostsOf } from './ghosts'
import { nameOfMove } from './moveText'

/** A hint says where, then how much, and then the word. */
const LAST_STEP = 3

export interface Hints {
  isOffered: Readonly<Ref<boolean>>
  notice: Readonly<Ref<Notice | null>>
  onBoard: Readonly<Ref<Pick<BoardScene, 'flagged' | 'laid' | 'needsCoordinates'>>>
  /** Whether the list has every word that the draft makes, once that is known. */
  isPlayable: Readonly<Ref<boolean | undefined>>
  next(): Promise<void>
}

/** Help for the player on turn. `adviser` is `null` while there may be none. */
export function useHints({ game, draft }: Stores, adviser: Readonly<Ref<Adviser | null>>, texts: Texts): Hints {
  const { t } = texts
  const step = shallowRef(0)
  /** `null` if the adviser failed. */
  const best = shallowRef<Advice | null>()
  const isPlayable = shallowRef<boolean>()

  const moveCount = computed(() => game.current.moves.length)
  /** The question that the adviser has yet to answer. */
  let asking: AbortController | undefined
  const hide = (): void => void (step.value = 0)

  function forget(): void {
    asking?.abort()
    asking = best.value = undefined
    hide()
  }
  watch([moveCount, adviser], forget)
  onScopeDispose(forget)

  watch([() => draft.placements, () => game.board, adviser], async ([placements, board, asked], _, onCleanup) => {
    let isStale = false
    onCleanup(() => (isStale = true))
    isPlayable.value = undefined
    if (!asked || !placements.length || placements.some(({ tile }) => isUnassignedBlank(tile))) return
    const unknown = await unknownWordsOf(asked, board, { type: 'boardMove', placements }).catch(() => null)
    if (unknown && !isStale) isPlayable.value = !unknown.length
  })

  async function ask(): Promise<void> {
    const { signal } = (asking = new AbortController())
    const { board, rack, tilesRemaining, rules, players, moves, mySeat } = game.current
    const scores = players.map(({ score }) => score)
    const standing = standingOf(scores, mySeat!, seatsInPlay(moves, players.length))
    const position = { board, rack, tilesRemaining, rules, scorelessTurns: scorelessTurnsOf(moves, rules), ...standing }
    const ranking = await rankMoves(adviser.value!, position, { signal, omitsOffensive: true }).catch(() => null)
    if (signal.aborted) return
    asking = undefined
    best.value = ranking?.best[0] ?? null
    step.value = best.value?.play ? 1 : LAST_STEP
  }

  async function next(): Promise<void> {
    if (best.value) step.value = best.value.play ? Math.min(step.value + 1, LAST_STEP) : LAST_STEP
    // A second press before the answer must not skip a step.
    else if (!asking) await ask()
  }

  return {
    isOffered: computed(() => !!adviser.value),
    isPlayable,
    next,
    notice: computed((): Notice | null => {
      const move = best.value
      if (!step.value) return null
      if (!move) return { kind: 'error', text: t('wordsUnavailable'), onClose: hide }
      const where =
        step.value < LAST_STEP
          ? t('hintWhere', { square: squareName(ghostsOf(move)[0]!.square) })
          : nameOfMove(texts, move)
      const text = step.value > 1 && move.play ? labelled(texts, where, t('points', { count: move.score })) : where
      return { kind: 'online', text, onClose: hide }
    }),
    onBoard: computed(() => {
      const ghosts = step.value && best.value ? ghostsOf(best.value) : []
      const marks = step.value < LAST_STEP ? { flagged: ghosts.map(({ square }) => square) } : { laid: ghosts }
      return { ...marks, needsCoordinates: ghosts.length > 0 }
    }),
  }
}
