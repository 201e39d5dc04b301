import type { Player, Seat } from '../../../core/game/game'
import type { GameStore } from '../stores/game'

/** Absences are shown in minutes. Less than that is the frame's journey, not the clock. */
const MINUTE = 60_000

export interface Presence {
  /** The same players, with their times on the device's clock. */
  onDeviceClock(players: readonly Player[]): Player[]
  onChange(seat: Seat, connected: boolean, when: number): void
  /** The device's clock may be set before the next connection. */
  onDrop(): void
}

function shifted(players: readonly Player[], by: number): Player[] {
  return players.map((player) => ({ ...player, lastSeen: player.lastSeen && player.lastSeen + by }))
}

/** Who is here. A presence frame is sent as it happens, so it also tells how far the device's clock is out. */
export function trackPresence(game: GameStore): Presence {
  let clockLead = 0
  let isMeasured = false

  return {
    onDeviceClock: (players) => shifted(players, clockLead),
    onChange(seat, connected, when) {
      // The frame that was held up least is the best measure.
      const lead = Math.min(Math.round((Date.now() - when) / MINUTE) * MINUTE, isMeasured ? clockLead : Infinity)
      const players = shifted(game.current.players, lead - clockLead)
      const player = players[seat]
      clockLead = lead
      isMeasured = true
      // The player may have closed another tab: this one is still here.
      if (player && seat !== game.current.mySeat) {
        players[seat] = { ...player, connected, lastSeen: connected ? null : when + lead }
      }
      game.setPlayers(players)
    },
    onDrop: () => void (isMeasured = false),
  }
}
