// A host's states may arrive in any order, as answers, polls and pushes overtake each other.
import type { ClientGame, PastMove } from '../../../core/game/game'
import { rackAt } from '../../../core/game/history'
import { withoutTiles } from '../../../core/game/tiles'
import type { Stores } from '../stores'
import type { CheckedGameState } from '../stores/gameState'

function outlineOf(moves: readonly PastMove[]): string {
  return moves.map(({ type, score, words }) => [type, score, words[0]?.word]).join()
}

/** Whether `next` is the game on show at any point of its course. Without `dealtAt`, its moves and its rack tell. */
function isSameGame(next: ClientGame, shown: ClientGame): boolean {
  if (next.dealtAt && shown.dealtAt && next.dealtAt !== shown.dealtAt) return false
  const shared = next.moves.slice(0, shown.moves.length)
  const hasSameStart = outlineOf(shared) === outlineOf(shown.moves.slice(0, shared.length))
  if (!hasSameStart || next.players.length !== shown.players.length) return false
  if (next.moves.length >= shown.moves.length || shared.some(({ words }) => words.length)) return true
  const rackThen = next.mySeat === shown.mySeat ? rackAt(shown, shared.length) : []
  // With nothing to go by, an empty board after the end is the next game.
  return rackThen.length ? !withoutTiles(rackThen, next.rack).length : !shown.ended || !!next.dealtAt
}

function progressOf({ moves, ended }: ClientGame): number {
  return 2 * moves.length + Number(ended)
}

/** A running clock that has gained less than this comes from a state that was held up. More is time that the host gave. */
const LONGEST_DELAY = 60_000

/** States of one turn differ only by the running clock. An older or repeated one must not restart its countdown. */
function withLaterClock(next: ClientGame, shown: ClientGame): ClientGame {
  if (progressOf(next) !== progressOf(shown)) return next
  const players = next.players.map((player, seat) => {
    const { clock } = shown.players[seat]!
    if (!clock?.isRunning || !player.clock?.isRunning) return player
    const gain = player.clock.remainingMs - clock.remainingMs
    return gain >= 0 && gain < LONGEST_DELAY ? { ...player, clock } : player
  })
  return { ...next, players }
}

/** Returns a function that gives a state with the game and the chat on show in place of older ones. */
export function createStateOrder({ game, chat }: Stores): (state: CheckedGameState) => CheckedGameState {
  /** The `dealtAt` of the finished game that the one on show has followed. */
  let lastGame: number | undefined

  return (state) => {
    const shown = game.current
    const isLastGame = !!lastGame && state.game.dealtAt === lastGame
    if (!isLastGame && !isSameGame(state.game, shown)) {
      if (shown.ended) lastGame = shown.dealtAt
      return state
    }
    const isOlder = isLastGame || progressOf(state.game) < progressOf(shown)
    const isOtherSeat = !isOlder && state.game.mySeat !== shown.mySeat
    const hasOlderChat = isLastGame || (!isOtherSeat && state.chat.lastMessageNumber < chat.log.lastMessageNumber)
    return {
      ...state,
      game: isOlder ? shown : withLaterClock(state.game, shown),
      chat: hasOlderChat ? chat.log : state.chat,
    }
  }
}
