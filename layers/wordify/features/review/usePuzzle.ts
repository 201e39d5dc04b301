import { useEventListener } from '@vueuse/core'
import { piniaSymbol } from 'pinia'
import { computed, inject, shallowRef, watch, type Ref } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import { BOARD_LAYOUT } from '../../../../core/game/board'
import type { TileId } from '../../stores/draftTiles'
import type { Game } from '../../../../core/game/game'
import { lossOf, type ReviewedTurn } from './review'
import { rateMove, type Advice } from './advice'
import { isUnassignedBlank } from '../../../../core/game/tiles'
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
  /** How the tiles on the board fared, once they are submitted. */
  feedback: Readonly<Ref<string>>
  submit(): Promise<void>
}

/** One turn to play again, in a game of its own that no server knows of. */
export function usePuzzle({ root, turn, tiles, adviser, onSolved, onLeave }: PuzzleParts): Puzzle {
  const { t, say, points, nameOf, notListed } = useReviewWording()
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
  const feedback = shallowRef('')
  watch(
    () => draft.placements,
    () => (feedback.value = ''),
  )

  async function submit(): Promise<void> {
    const { placements, candidates } = draft
    blankId.value = candidates.find(({ tile }) => isUnassignedBlank(tile))?.id
    if (blankId.value) return
    const tried = await rateMove(adviser, turn, { type: 'boardMove', placements }).catch(() => undefined)
    if (placements !== draft.placements) return
    if (!tried) return void (feedback.value = tried === null ? say('illegalMove') : t('wordsUnavailable'))
    const loss = lossOf(tried, turn.verdict!.best)
    if (!loss && !notListed(tried)) return onSolved(tried)
    feedback.value = notListed(tried) || say('tryRank', { word: nameOf(tried), rank: tried.rank, loss: points(loss) })
  }

  const input = useInput({
    root,
    game,
    draft,
    tiles: () => tiles,
    isPaused: shallowRef(false),
    isCovered: computed(() => !!blankId.value),
    askForLetter: (id) => (blankId.value = id),
    commands: {
      submit,
      other: () => false,
      closeTop() {
        if (blankId.value) blankId.value = undefined
        else if (draft.candidates.length) return false
        else onLeave()
        return true
      },
    },
  })
  useEventListener(root, 'keydown', input.onKeydown)

  return { input, blankId, feedback, submit }
}
