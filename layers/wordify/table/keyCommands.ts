import type { Overlays } from '../browser/useOverlays'
import type { LookUps } from '../features/chat/useLookUps'
import type { TurnActions } from '../features/controls/useTurn'
import { moveAfterKey } from '../features/history/stepping'
import type { Replay } from '../features/history/useReplay'
import type { Result } from '../features/scores/useResult'
import type { KeyCommands } from '../input/keyboard/useKeyboard'

interface Parts {
  overlays: Overlays
  replay: Replay
  result: Result
  turn: TurnActions
  lookUps: LookUps
}

/** What the keys that move no tile do in a game. */
export function keyCommands({ overlays, replay, result, turn, lookUps }: Parts): KeyCommands {
  return {
    submit: turn.submit,
    closeTop() {
      if (overlays.dialog.value) overlays.closeDialog()
      else if (overlays.panel.value) overlays.showPanel(null)
      else if (lookUps.pressed.value) lookUps.closeCard()
      else if (replay.isOn.value) replay.stop()
      else if (result.isShown.value) result.dismiss()
      else return false
      return true
    },
    other(key) {
      const move = replay.index.value === null ? undefined : moveAfterKey(key, replay.index.value)
      if (key === '?') overlays.openDialog({ name: 'keys' })
      else if (key === '1') turn.askToPass()
      else if (key === '2') turn.askToExchange()
      else if (key === '3') turn.askToChallenge()
      else if (move !== undefined) replay.show(move)
      else return false
      return true
    },
  }
}
