// What the server, the pages and the service worker say to each other about turn alerts.

export type AlertKind = 'turn' | 'joined' | 'timeOut' | 'ended' | 'rematch'

/** A push message. It holds no token and no rack. */
export interface Alert {
  kind: AlertKind
  gameId: string
  title: string
  body: string
  /** The path that a press opens. */
  url: string
}

/** In an alert's address, the game whose token this browser holds: a rematch may be new to it. */
export const SEAT_FROM = 'seatFrom'

/** How often a tab in view says that it still is. */
export const LOOKING_REPORT_MS = 20_000
