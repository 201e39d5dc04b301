import { computed, watch, type Ref } from 'vue'
import type { Adviser } from '../../../core/game/adviser'
import type { GameRecord } from '../../../core/records/record'
import { canRecord, recordOfGame } from '../../../core/records/recordOfGame'
import { knowsTiles } from '../features/review/advice'
import { useHints, type Hints } from '../features/review/useHints'
import { useReviewSwitch, type ReviewSwitch } from '../features/review/useReviewSwitch'
import { playerName } from '../locales/sentences'
import type { Texts } from '../locales/texts'
import type { Stores } from '../stores'
import type { TableSettings } from './options'

interface AdviceParts {
  root: Readonly<Ref<HTMLElement | null>>
  stores: Stores
  settings: Readonly<Ref<TableSettings>>
  texts: Texts
  isPaused: Readonly<Ref<boolean>>
  announce(text: string): void
}

export interface TableAdvice {
  hints: Hints
  /** The adviser, while it may be asked: where hints are allowed, and after the end. */
  allowedAdviser: Readonly<Ref<Adviser | null>>
  canReview: Readonly<Ref<boolean>>
  review: ReviewSwitch
  record(): GameRecord
}

/** What the adviser may do at this table. Against people it is not asked until the end, unless the host says otherwise. */
export function useAdvice({ root, stores, settings, texts, isPaused, announce }: AdviceParts): TableAdvice {
  const { game } = stores

  const allowsHints = computed(() => {
    const { allowHints, computers } = settings.value
    const { players, mySeat } = game.current
    return !game.hidesVerdicts && (allowHints ?? players.every((_, seat) => seat === mySeat || computers[seat]))
  })
  const allowedAdviser = computed((): Adviser | null => {
    const { adviser, tiles } = settings.value
    return adviser && (game.current.ended || allowsHints.value) && knowsTiles(adviser, tiles) ? adviser : null
  })
  const hintAdviser = computed(() =>
    game.isSeated && !game.current.ended && !isPaused.value ? allowedAdviser.value : null,
  )
  const hints = useHints(stores, hintAdviser, texts)
  watch(
    hints.isPlayable,
    (isPlayable) => isPlayable !== undefined && announce(texts.t(isPlayable ? 'playable' : 'notPlayable')),
  )

  const canReview = computed(() => !!settings.value.adviser && game.current.ended && canRecord(game.current))
  return {
    hints,
    allowedAdviser,
    canReview,
    review: useReviewSwitch(root, () => canReview.value),
    record() {
      const names = game.current.players.map((_, seat) => playerName(texts, game.current, seat))
      return recordOfGame(game.current, names, settings.value.tiles)
    },
  }
}
