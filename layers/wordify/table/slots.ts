import type { Stores } from '../stores'

/** Where a host puts its own content in a game. */
export interface GameSlots {
  /** The host's own buttons, beside the game's. */
  actions?(game: { isMyTurn: boolean; isOver: boolean }): unknown
  /** A strip above the table, which takes no room while it is empty. `focusBoard` is for when it goes with the focus. */
  banner?(table: { focusBoard(): void }): unknown
  /** A question with a button or two. It lies over the status line, so that nothing moves when it comes or goes. */
  offer?(table: { focusBoard(): void }): unknown
  /** Stands in place of the chat box, for a visitor who may not chat. */
  'no-chat'?(): unknown
}

/** The owner's page also fills these. */
export interface TableSlots extends GameSlots {
  /** `MenuItem`s, after the host's `actions`. */
  menu?(): unknown
  /** What draws nothing, and follows the game for as long as it is mounted. */
  page?(stores: Pick<Stores, 'game' | 'status'>): unknown
}
