import { computed, onScopeDispose, shallowRef, watch, type Ref } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import type { ClientGame } from '../../../../core/game/game'
import type { TurnMove } from '../../../../core/game/move'
import type { ReviewedTurn } from './review'
import { isSameMove, type Advice } from './advice'
import { costOf } from './cost'
import { rankMoves, type Ranking } from './ranking'
import { isUnassignedBlank } from '../../../../core/game/tiles'
import type { KnownTiles } from '../../../../core/languages/tileSets'
import { scorelessMoves } from '../standalone/scorelessMoves'
import { useStandaloneInput, type StandaloneInput } from '../standalone/useStandaloneInput'
import { useReviewSentences } from './sentences'

/** A puzzle shows no players, but their number decides which turn ends the game. */
const ANY_PLAYER = { name: '', score: 0, endBonus: null, connected: false, lastSeen: null }

export interface PuzzleParts {
  root: Readonly<Ref<HTMLElement | null>>
  turn: ReviewedTurn
  tiles: KnownTiles
  adviser: Adviser
  onSolved(move: Advice): void
  onLeave(): void
}

export interface Puzzle {
  standalone: StandaloneInput
  /** The adviser has yet to answer about the latest try. */
  isJudging: Readonly<Ref<boolean>>
  /** How the latest try fared. */
  feedback: Readonly<Ref<string>>
  submit(): Promise<void>
  passOrExchange(move: TurnMove): Promise<void>
}

/** One turn to play again, in a game of its own that no server knows of. */
export function usePuzzle({ root, turn, tiles, adviser, onSolved, onLeave }: PuzzleParts): Puzzle {
  const { t, costInWords, nameOf, notListed } = useReviewSentences()
  const position: ClientGame = {
    ...turn,
    players: Array.from({ length: turn.players ?? 2 }, () => ANY_PLAYER),
    moves: scorelessMoves(turn.scorelessTurns),
    mySeat: 0,
    toMove: 0,
    ended: false,
  }
  const standalone = useStandaloneInput({
    root,
    game: position,
    tiles: () => tiles,
    onSubmit: submit,
    onEscape() {
      if (draft.candidates.length) return false
      onLeave()
      return true
    },
  })
  const { draft, recall } = standalone.input.tileActions
  const judging = shallowRef<AbortController>()
  const isJudging = computed(() => !!judging.value)
  const feedback = shallowRef('')

  function forgetTry(): void {
    judging.value?.abort()
    judging.value = undefined
    feedback.value = ''
  }
  // At once, so that the recall before an exchange or a pass does not cancel it.
  watch(() => draft.placements, forgetTry, { flush: 'sync' })
  onScopeDispose(forgetTry)

  /** By the turn's own list, or else by as deep a look as gave it. */
  async function rank(move: TurnMove, signal: AbortSignal): Promise<Ranking> {
    const { best, effort } = turn.ranking!
    const tried = best.find((other) => isSameMove(other, move))
    return tried ? { best, tried } : rankMoves(adviser, turn, { move, effort, signal, omitsOffensive: true })
  }

  async function attempt(move: TurnMove): Promise<void> {
    forgetTry()
    const { signal } = (judging.value = new AbortController())
    const ranking = await rank(move, signal).catch(() => null)
    if (signal.aborted) return
    judging.value = undefined
    if (!ranking?.tried) return void (feedback.value = ranking ? t('illegalMove') : t('wordsUnavailable'))
    const { tried, best } = ranking
    const cost = costOf(tried, best)
    if (!cost.isMiss && !notListed(tried)) return onSolved(tried)
    const values = { word: nameOf(tried), loss: costInWords(cost) }
    feedback.value =
      notListed(tried) || (tried.rank ? t('tryRank', { ...values, rank: tried.rank }) : t('tryBehind', values))
  }

  async function submit(): Promise<void> {
    const { placements, candidates } = draft
    const blank = candidates.find(({ tile }) => isUnassignedBlank(tile))
    if (blank) standalone.picker.value = { name: 'blank', tileId: blank.id }
    else await attempt({ type: 'boardMove', placements })
  }

  function passOrExchange(move: TurnMove): Promise<void> {
    recall()
    return attempt(move)
  }

  return { standalone, isJudging, feedback, submit, passOrExchange }
}
