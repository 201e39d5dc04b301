import { useTimeoutFn } from '@vueuse/core'
import { shallowRef, watch, type Ref } from 'vue'
import type { PlaySound } from '../../browser/useSounds'
import { isMyTurn, usedWholeRack, type PastMove, type Seat } from '../../../../core/game/game'
import { winnersOf } from '../../../../core/game/history'
import { takesTurn } from '../../../../core/game/turnOrder'
import type { Stores } from '../../stores'

const EFFECT_TIME = 2600
/** Seconds between the landing of one tile and the next, as in the stylesheet. */
const LANDING_GAP = 0.09
/** A connection opens with the chat so far, one frame after another. */
const BACKLOG_PAUSE = 1500
/** A message this new is no part of a backlog. */
const FRESH_AGE = 3000

/** A move that has just been made, as opposed to one that is only being caught up with. */
export interface FreshMove {
  move: PastMove
  isOwn: boolean
  isBingo: boolean
  /** The game has ended, and someone at this device has won it. */
  isWin: boolean
}

/** Plays the sounds of what happens while the player watches. Returns the latest move while its effects are on show. */
export function useMoveEffects(
  { game, draft, chat, status }: Stores,
  play: PlaySound,
  isHere: (seat: Seat) => boolean,
): Readonly<Ref<FreshMove | null>> {
  const freshMove = shallowRef<FreshMove | null>(null)
  const life = useTimeoutFn(() => (freshMove.value = null), EFFECT_TIME, { immediate: false })
  const backlog = useTimeoutFn(() => {}, BACKLOG_PAUSE, { immediate: false })

  function onMove(move: PastMove): void {
    const now = game.current
    const isOwn = move.seat === now.mySeat
    const isBingo = usedWholeRack(move)
    freshMove.value = { move, isOwn, isBingo, isWin: now.ended && winnersOf(now).some(isHere) }
    life.start()

    const landing = isOwn ? [] : (move.play?.placements ?? [])
    landing.forEach((_, index) => play('tile', index * LANDING_GAP))
    const sound = now.ended ? 'end' : isBingo ? 'bingo' : isMyTurn(now) && 'turn'
    if (sound) play(sound, landing.length * LANDING_GAP)
  }

  watch([() => game.current.moves.length, () => status.isSynced], ([count, isSynced], [before, wasSynced]) => {
    if (isSynced !== wasSynced) backlog.start()
    // One state may answer the player's move with the computers' replies too.
    const { moves, mySeat, players } = game.current
    const added = moves.slice(before)
    const most = added[0]?.seat === mySeat ? players.length : 1
    if (count > before && added.filter(takesTurn).length <= most && isSynced === wasSynced)
      onMove(added.findLast(({ type }) => type !== 'timePenalty') ?? added[0]!)
    else if (count !== before) freshMove.value = null
  })

  watch(
    () => chat.log.lastFromOthers,
    (number, before) => {
      const isFresh = Math.abs(Date.now() - (chat.log.entries.at(-1)?.when ?? 0)) < FRESH_AGE
      if (backlog.isPending.value && !isFresh) backlog.start()
      else if (number === before + 1 || (number > before && status.isSynced)) play('message')
    },
  )

  watch(
    () => draft.problem,
    (problem) => problem && play('refusal'),
  )

  return freshMove
}
