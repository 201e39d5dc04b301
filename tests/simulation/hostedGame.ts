import { expect, vi } from 'vitest'
import { nextTick } from 'vue'
import { summaryOf } from '../../core/game/game'
import { playsThatStand } from '../../core/game/history'
import { chooseMove, deadlineOf, enforceClock, makeMove, newGame, stateFor } from '../../engine/game/game'
import { Refusal } from '../../engine/rules/refusal'
import { lineOf } from '../../layers/wordify/stores/chatEntries'
import { draftFault, sortedKeys } from '../fixtures/client'
import { challengeFault, clockFault, expectEachTurnOnce } from './clubChecks'
import { HostedPlayer } from './hostedPlayer'
import { createWorld, LONGEST_GAME, RECOVERY } from './world'

/** A host's server: the engine, a chat, and perhaps a computer in the last seat, which replies at once. */
function createServer(world, seed) {
  const { language, names, lexicon, rules } = world
  const computerSeat = world.chance(0.5) ? names.length - 1 : undefined
  let game = newGame({ language, names, seed, rules })
  let deadlineTimer
  const server = {
    humanSeats: [...names.keys()].filter((seat) => seat !== computerSeat),
    chat: [],
    misplayed: [],
    /** A watcher's state. */
    state: stateFor(game, null),
    stateFor: (seat) => ({
      ...stateFor(game, seat),
      chatMessages: [...server.chat],
      lastChatMessageReceived: server.chat.length,
    }),
    deadline: () => deadlineOf(game),
    say: (seat, message) => void server.chat.push({ type: 'message', user: names[seat], message, when: Date.now() }),
    /** Returns the refusal, if any. `madeOn` is for the checks alone: the engine sees only the move. */
    play(seat, move, madeOn) {
      const { moveHistory, playerToMove } = server.state
      if (madeOn < moveHistory.length && playerToMove === seat) world.count('move a round late')
      try {
        commit(makeMove(game, seat, move, lexicon))
      } catch (error) {
        if (error instanceof Refusal) return error
        throw error
      }
      if (madeOn !== moveHistory.length) server.misplayed.push({ madeOn, playedOn: moveHistory.length })
    },
  }
  function commit(next) {
    game = next
    server.state = stateFor(game, null)
    clearTimeout(deadlineTimer)
    const deadline = deadlineOf(game)
    if (deadline) deadlineTimer = setTimeout(() => commit(enforceClock(game)), deadline - Date.now())
    if (server.state.playerToMove !== computerSeat || server.state.gameEnded) return
    commit(makeMove(game, computerSeat, chooseMove(game, 'easy', lexicon), lexicon))
  }
  return server
}

const linesOn = ({ chat }) => chat.log.entries.map(({ message }) => message)
const unsentOn = ({ chat }) => chat.outbox.map(({ command }) => lineOf(command))

/** Returns a function that says what is wrong with a player's view, if anything, beside how it last stood. */
function watch(player) {
  let before = []
  let last
  return () => {
    const { client, turn } = player
    const { current } = client.game
    const now = [turn, Number(current.ended), linesOn(client).length]
    if (now.some((count, index) => count < before[index])) return `it went back from ${before} to ${now}`
    const left = current.players[current.toMove].clock?.remainingMs
    const hasGainedTime = last?.turn === turn && left > last.left
    before = now
    last = { turn, left }
    if (hasGainedTime) return 'its running clock went back'
    const laid = playsThatStand(current.moves).flatMap(({ play }) => play.placements)
    if (laid.length !== current.board.filter(Boolean).length) return 'its board and its history differ'
    return draftFault(client) ?? challengeFault(player)
  }
}

function expectEachEventOnce({ mounts }) {
  for (const mount of mounts) {
    const { events, firstTurn, hadEnded } = mount
    const told = (type) => events.filter((event) => event.type === type)
    const turns = told('move').map(({ index }) => index)
    const lines = told('chat').map(({ message }) => message.message)
    expect(turns).toEqual(turns.map((_, index) => firstTurn + index))
    expect(lines).toEqual([...new Set(lines)])
    expect(told('badFrame')).toEqual([])
    expectEachTurnOnce(events)
    if (mount === mounts.at(-1) && !hadEnded) expect(told('gameOver')).toHaveLength(1)
  }
}

function expectEqualToServer({ client, seat, said, name }, server) {
  const { moves, ended, rack } = client.game.current
  const state = server.stateFor(seat)
  expect([ended, moves.map(summaryOf), sortedKeys(rack)]).toEqual([true, state.moveHistory, sortedKeys(state.rack)])
  const totalsOf = ({ players, tilesRemaining }) => [tilesRemaining, players.map(({ score }) => score)]
  expect(totalsOf(client.game.current)).toEqual(totalsOf(state))
  expect(
    clockFault(
      { client },
      state.players.flatMap(({ clock }) => clock ?? []),
    ),
  ).toBeUndefined()
  expect(linesOn(client)).toEqual(server.chat.map(({ message }) => message))
  // Each line is either in the chat or still with its writer, marked as not sent.
  const posted = server.chat.filter(({ user }) => user === name).map(({ message }) => message)
  expect([...posted, ...unsentOn(client)].sort()).toEqual(said.toSorted())
}

/** Plays one game through a host's callbacks on fake timers, and adds its faults to `tally`. */
export async function playHostedGame(seed, tally) {
  const world = createWorld(seed, tally)
  world.passRate = Math.max(world.passRate, 0.25)
  const server = createServer(world, seed)
  const players = server.humanSeats.map((seat) => new HostedPlayer(world, server, seat))
  const watchers = new Map(players.map((player) => [player, watch(player)]))

  async function run(duration, isDone = () => false) {
    for (const end = Date.now() + duration; Date.now() < end && !isDone();) {
      await vi.advanceTimersToNextTimerAsync()
      await nextTick()
      for (const [player, faultOf] of watchers) {
        const fault = faultOf()
        if (fault) throw new Error(`${player.name}, at move ${player.turn}: ${fault}`)
      }
    }
  }

  await run(LONGEST_GAME, () => server.state.gameEnded)
  world.isCalm = true
  await run(RECOVERY)

  expect(server.misplayed).toEqual([])
  for (const player of players) {
    expectEqualToServer(player, server)
    expectEachEventOnce(player)
    player.leave()
  }
  for (const { type } of server.state.moveHistory) world.count(type)
}
