import type { Placement, TileInput } from '../../../core/game/types'

/**
 * Sends the player's commands, over whatever transport the game uses. A move is never queued: its method returns
 * `false`, and sends nothing, while the game is offline or an earlier move is unanswered.
 */
export interface IGameCommandSender {
  submitBoardMove(placements: readonly Placement[]): boolean
  submitExchangeMove(tiles: readonly TileInput[]): boolean
  submitPassMove(): boolean
  /** Challenges the last play, with no confirmation. The server must know the request. */
  submitChallenge(): boolean
  /** In turn or out of it, with no confirmation. The server must know the request. */
  submitResignMove(): boolean
  /** The answer shows as the potential score, unless the draft has changed by then. */
  requestPotentialScore(placements: readonly Placement[]): void
  /** Waits for the connection if need be. `false` if the message is empty or past a limit. */
  sendChatMessage(message: string): boolean
  requestDefinition(word: string): boolean
  /** With no `url`, connects where the game last did. */
  connect(url?: string): void
  disconnect(): void
}
