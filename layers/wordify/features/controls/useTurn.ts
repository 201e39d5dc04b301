import { computed, type Ref } from 'vue'
import type { Overlays } from '../../browser/useOverlays'
import type { TileId } from '../../stores/draftTiles'
import { mostToExchange } from '../../../../core/game/rules'
import { isUnassignedBlank } from '../../../../core/game/tiles'
import type { IGameCommandSender } from '../../session/commandSender'
import type { Stores } from '../../stores'

export interface TurnParts extends Pick<Stores, 'game' | 'draft' | 'status'> {
  controller: IGameCommandSender
  overlays: Overlays
  isPaused: Readonly<Ref<boolean>>
}

/** The three ways to take a turn, the challenge, and the way out of the game. */
export interface TurnActions {
  canMove: Readonly<Ref<boolean>>
  /** For an exchange. */
  isBagLargeEnough: Readonly<Ref<boolean>>
  submit(): void
  /** These two open the dialog that asks first. */
  askToExchange(): void
  askToPass(): void
  exchange(ids: readonly TileId[]): void
  pass(): void
  askToChallenge(): void
  challenge(): void
  /** On anyone's turn. */
  canResign: Readonly<Ref<boolean>>
  resign(): void
}

export function useTurn({ game, draft, status, controller, overlays, isPaused }: TurnParts): TurnActions {
  const isTurnOpen = computed(() => game.isMyTurn && !game.isMoving && !isPaused.value)
  const canMove = computed(() => isTurnOpen.value && status.isLive)
  const isBagLargeEnough = computed(() => mostToExchange(game.current.rules, game.current.tilesRemaining) > 0)
  const canResign = computed(() => !game.isMoving && status.isLive)

  /** A key has no greyed-out button to explain it, so the player is told if the turn is another's. */
  function checkTurn(): boolean {
    if (game.isPlaying && !game.isMyTurn && !isPaused.value) draft.setProblem({ reason: 'notYourTurn' })
    return isTurnOpen.value
  }

  function askAboutLastPlay(name: 'challenge' | 'accept'): void {
    if (checkTurn() && game.canChallenge) overlays.openDialog({ name, moveCount: game.current.moves.length })
  }

  return {
    canMove,
    isBagLargeEnough,
    canResign,
    resign() {
      if (!canResign.value) return
      controller.submitResignMove()
      overlays.closeDialog()
    },
    submit() {
      if (!draft.candidates.length || game.current.lastPlayWentOut || !checkTurn()) return
      if (!status.isLive) return draft.setProblem({ reason: 'moveNotSent' })
      const unnamed = draft.candidates.find(({ tile }) => isUnassignedBlank(tile))
      if (unnamed) overlays.openDialog({ name: 'blank', tileId: unnamed.id })
      else controller.submitBoardMove(draft.placements)
    },
    askToPass() {
      if (game.current.lastPlayWentOut) askAboutLastPlay('accept')
      else if (checkTurn()) overlays.openDialog({ name: 'pass' })
    },
    askToExchange() {
      if (!checkTurn()) return
      const { rules, tilesRemaining } = game.current
      if (isBagLargeEnough.value) overlays.openDialog({ name: 'exchange' })
      else
        draft.setProblem(
          tilesRemaining ? { reason: 'bagTooSmall', count: rules.minBagToExchange } : { reason: 'emptyBag' },
        )
    },
    askToChallenge: () => askAboutLastPlay('challenge'),
    challenge() {
      if (!canMove.value || !game.canChallenge) return
      controller.submitChallenge()
      overlays.closeDialog()
    },
    exchange(ids) {
      const tiles = ids.flatMap((id) => draft.tiles.get(id)?.tile ?? [])
      if (!canMove.value || !tiles.length) return
      draft.offer(ids)
      controller.submitExchangeMove(tiles)
      overlays.closeDialog()
    },
    pass() {
      if (!canMove.value) return
      controller.submitPassMove()
      overlays.closeDialog()
    },
  }
}
