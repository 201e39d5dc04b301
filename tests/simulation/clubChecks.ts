// What challenges and clocks add to the checks, over a socket and through `onMove` alike.
import { expect } from 'vitest'
import { squareAt } from '../../core/game/board'
import { isResignation, takesTurn } from '../../core/game/turnOrder'
import { rackOrderOf } from './browser'

export const CLUB_OUTCOMES = [
  'challengedOff',
  'challengeBonus',
  'lostChallenge',
  'timeOut',
  'move at the deadline',
  'accepted a play that went out',
  'challenged a play that went out',
  'old rack back',
  'draft outlives a challenge',
]

export const CHALLENGE_ROWS = ['challengedOff', 'challengeBonus', 'lostChallenge']

/** Where the play that the player last made is in the history, if it has come off. */
export function ownPhonyOf({ client, seat }) {
  const { moves } = client.game.current
  const at = moves.findLastIndex((move) => move.seat === seat)
  return moves[at]?.type === 'challengedOff' ? at - 1 : undefined
}

function rackOrderFault(player) {
  const { client, rackOrders, world } = player
  const order = rackOrders[ownPhonyOf(player)]
  if (!order || client.game.isMoving || !client.status.isSynced) return
  world.count('old rack back')
  if (order !== rackOrderOf(client)) return `its rack came back as ${rackOrderOf(client)}, and was ${order}`
}

/** A draft lasts until its player plays, exchanges, passes or leaves, but for the squares that a play covers. */
function lostDraftFault({ client, laid, planAhead, seat, world }) {
  const { draft, game } = client
  if (!laid?.placements.length || !game.isPlaying || game.accepted.length) return
  const rows = game.current.moves.slice(laid.turn)
  const keepsDraft = (row) =>
    row.seat !== seat || row.type === 'challengeBonus' || (planAhead && row.type === 'lostChallenge')
  if (!rows.length || !rows.every(keepsDraft)) return
  const squaresOf = (placements = []) => placements.map(({ pos }) => squareAt(pos))
  const covered = rows.flatMap(({ play }) => squaresOf(play?.placements))
  const lost = squaresOf(laid.placements).filter((at) => ![...covered, ...squaresOf(draft.placements)].includes(at))
  if (rows.some(({ type }) => CHALLENGE_ROWS.includes(type))) world.count('draft outlives a challenge')
  if (lost.length) return `its draft left free squares after ${rows.map(({ type }) => type)}`
}

export const challengeFault = (player) => rackOrderFault(player) ?? lostDraftFault(player)

/** For a view at the server's move. A running clock is as it stood when its state was sent. */
export function clockFault({ client }, clocks = []) {
  const isTrue = ({ remainingMs, isRunning }, seat) => {
    const shown = client.game.current.players[seat].clock
    return (
      shown?.isRunning === isRunning &&
      (isRunning ? shown.remainingMs >= remainingMs : shown.remainingMs === remainingMs)
    )
  }
  if (!clocks.every(isTrue)) return "its clocks are not the server's"
}

/** The host hears of each turn once, and of the end once and last. */
export function expectEachTurnOnce(events) {
  let isTurnDue = true
  let isTurnOwed = false
  let isOver = false
  for (const event of events.filter(({ type }) => ['move', 'turn', 'gameOver'].includes(type))) {
    expect(isOver || (event.type === 'turn' && !isTurnDue), `a needless ${event.type} event`).toBe(false)
    isOver = event.type === 'gameOver'
    if (event.type !== 'move') isTurnDue = isTurnOwed = false
    else if (takesTurn(event.move) || isResignation(event.move)) isTurnDue = isTurnOwed = true
  }
  expect(isTurnOwed).toBe(false)
}
