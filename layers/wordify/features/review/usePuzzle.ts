import { useEventListener } from '@vueuse/core'
import { piniaSymbol } from 'pinia'
import { computed, inject, onScopeDispose, shallowRef, watch, type Ref } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import { BOARD_LAYOUT } from '../../../../core/game/board'
import type { TileId } from '../../stores/draftTiles'
import type { Game } from '../../../../core/game/game'
import type { TurnMove } from '../../../../core/game/move'
import type { ReviewedTurn } from './review'
import { isSameMove, type Advice } from './advice'
import { costOf } from './cost'
import { rankMoves, type Ranking } from './ranking'
import { isUnassignedBlank, unassigned } from '../../../../core/game/tiles'
import type { KnownTiles } from '../../../../core/languages/tileSets'
import { useInput, type Input } from '../../input/useInput'
import { createStores } from '../../stores'
import { useReviewWording } from './wording'

export interface PuzzleParts {
  root: Readonly<Ref<HTMLElement | null>>
  turn: ReviewedTurn
  tiles: KnownTiles
  adviser: Adviser
  onSolved(move: Advice): void
  onLeave(): void
}

export interface Puzzle {
  input: Input
  /** The blank whose letter is being chosen. */
  blankId: Ref<TileId | undefined>
  /** The tiles to exchange are being chosen. */
  isExchanging: Ref<boolean>
  /** The adviser has yet to answer about the latest try. */
  isJudging: Readonly<Ref<boolean>>
  /** How the latest try fared. */
  feedback: Readonly<Ref<string>>
  submit(): Promise<void>
  exchange(ids: readonly TileId[]): Promise<void>
  pass(): Promise<void>
}

/** One turn to play again, in a game of its own that no server knows of. */
export function usePuzzle({ root, turn, tiles, adviser, onSolved, onLeave }: PuzzleParts): Puzzle {
  const { t, say, costInWords, nameOf, notListed } = useReviewWording()
  const position: Game = {
    ...turn,
    layout: BOARD_LAYOUT.flat(),
    players: [],
    moves: [],
    mySeat: 0,
    toMove: 0,
    ended: false,
  }
  const chat = { entries: [], lastMessageNumber: 0, lastDefinitionNumber: 0 }
  const hostPinia = inject(piniaSymbol, undefined)
  const { game, draft } = createStores(
    { game: position, chat, potentialScore: null, tileValues: null },
    () => false,
    hostPinia,
  )
  const blankId = shallowRef<TileId>()
  const isExchanging = shallowRef(false)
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

  /** By the verdict's own list, or else by as deep a look as gave it. */
  async function rank(move: TurnMove, signal: AbortSignal): Promise<Ranking> {
    const { best, effort } = turn.verdict!
    const tried = best.find((other) => isSameMove(other, move))
    return tried ? { best, tried } : rankMoves(adviser, turn, { move, effort, signal })
  }

  async function attempt(move: TurnMove): Promise<void> {
    forgetTry()
    const { signal } = (judging.value = new AbortController())
    const ranking = await rank(move, signal).catch(() => null)
    if (signal.aborted) return
    judging.value = undefined
    if (!ranking?.tried) return void (feedback.value = ranking ? say('illegalMove') : t('wordsUnavailable'))
    const { tried, best } = ranking
    const cost = costOf(tried, best)
    if (!cost.isMiss && !notListed(tried)) return onSolved(tried)
    const values = { word: nameOf(tried), loss: costInWords(cost) }
    feedback.value =
      notListed(tried) || (tried.rank ? say('tryRank', { ...values, rank: tried.rank }) : say('tryBehind', values))
  }

  async function submit(): Promise<void> {
    const { placements, candidates } = draft
    blankId.value = candidates.find(({ tile }) => isUnassignedBlank(tile))?.id
    if (!blankId.value) await attempt({ type: 'boardMove', placements })
  }

  function exchange(ids: readonly TileId[]): Promise<void> {
    isExchanging.value = false
    input.hand.recall()
    return attempt({ type: 'exchange', exchanged: ids.map((id) => unassigned(draft.tiles.get(id)!.tile)) })
  }

  function pass(): Promise<void> {
    input.hand.recall()
    return attempt({ type: 'pass' })
  }

  const input = useInput({
    root,
    game,
    draft,
    tiles: () => tiles,
    isPaused: shallowRef(false),
    isCovered: computed(() => !!blankId.value || isExchanging.value),
    askForLetter: (id) => (blankId.value = id),
    commands: {
      submit,
      other: () => false,
      closeTop() {
        if (blankId.value) blankId.value = undefined
        else if (isExchanging.value) isExchanging.value = false
        else if (draft.candidates.length) return false
        else onLeave()
        return true
      },
    },
  })
  useEventListener(root, 'keydown', input.onKeydown)

  return { input, blankId, isExchanging, isJudging, feedback, submit, exchange, pass }
}
