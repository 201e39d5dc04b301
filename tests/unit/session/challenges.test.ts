import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { nextTick } from 'vue'
import { readGameState } from '../../../layers/wordify/stores/gameState'
import { createClient, createDraftStorage, layOut, openingState, textOf, tilesOf } from '../../fixtures/client'
import { joinRoom, openRoom } from '../../fixtures/practice'
import { frame, frames, joinedClient, placed, wireTiles } from '../../fixtures/socket'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const whole = (moves, fields = {}) => frames.initialise({ rules: { challenge: 'double' }, moves, ...fields })
const ruling = (index, type, player, nowPlaying) =>
  frame('ruling', { moveNumber: index + 2, nowPlaying, type, player, score: 0, tilesRemaining: 80 })
const orderOf = ({ draft }) => textOf([...draft.tiles.values()].map(({ tile }) => tile))
const ACCEPTED = frame('challengeMoveSuccess')
const SOUTHS_PLAY = [frames.pass(0), frames.play(1, 'H8', 'D O')]
const PHONY = [frames.play(0, 'H8', 'C T'), ruling(1, 'challengedOff', 1, 2)]

function planning(moves, options = {}) {
  const client = joinedClient({ initialise: whole(moves), planAhead: () => true, ...options })
  layOut(client, placed('H10', 'C A T'))
  return client
}

it('keeps the draft of a player who loses a challenge, after a reload too', async () => {
  const draftStorage = createDraftStorage()
  const client = planning(SOUTHS_PLAY, { draftStorage })
  await nextTick()
  const lost = whole([...SOUTHS_PLAY, ruling(2, 'lostChallenge', 1, 2)])
  const reloaded = joinedClient({ initialise: lost, planAhead: () => true, draftStorage })
  client.controller.submitChallenge()
  client.receive(ACCEPTED, lost)
  await nextTick()
  for (const { draft } of [client, reloaded]) expect(draft.placements).toEqual(placed('H10', 'C A T'))
})

it('keeps a draft through a play that goes out and comes off', () => {
  const client = planning([frames.pass(0)])
  client.receive(whole(SOUTHS_PLAY, { lastPlayWentOut: true }))
  expect(client.draft.canPlace).toBe(false)
  client.receive(whole([...SOUTHS_PLAY, ruling(2, 'challengedOff', 2, 1)], { playerMove: 1 }))
  expect([client.draft.placements, client.draft.canPlace]).toEqual([placed('H10', 'C A T'), true])
})

it('gives a rack its order back though the player drew the very letters that they played', () => {
  const client = joinedClient({ initialise: whole([]) })
  layOut(client, placed('H8', 'C T'))
  client.controller.submitBoardMove(client.draft.placements)
  client.receive(frames.played('C T A S E E _'), PHONY[0])
  expect(orderOf(client)).toBe('A S E E _ C T')
  client.receive(whole(PHONY, { playerMove: 2 }))
  expect(orderOf(client)).toBe('C A T S E E _')
})

it("keeps the rack's order when a late play wins over a second try that was an exchange", () => {
  const client = joinedClient({ initialise: whole([]) })
  client.draft.sort([...'ACEST'])
  client.controller.submitExchangeMove(tilesOf('S'))
  client.receive(PHONY[0], frames.error('Not your move'), whole(PHONY, { playerMove: 2 }))
  expect(orderOf(client)).toBe('A C E E S T _')
})

it('lets the player move when the answer to a challenge comes after the next play', () => {
  const client = joinedClient({ initialise: whole(SOUTHS_PLAY) })
  client.controller.submitChallenge()
  client.receive(whole([...SOUTHS_PLAY, ruling(2, 'lostChallenge', 1, 2)]), frames.play(3, 'H9', 'O N'), ACCEPTED)
  expect([client.game.canChallenge, client.game.isMoving]).toEqual([true, false])
})

it('names the play that it challenges, so that a late frame cannot challenge another', async () => {
  const client = joinedClient({ initialise: whole(SOUTHS_PLAY) })
  client.controller.submitChallenge()
  const [{ command, payload }] = client.takeSent()

  const seats = ['north', 'south'].map((name) => ({ kind: 'human', name, tokenHash: '' }))
  const rules = { challenge: 'double' }
  const { room } = openRoom({
    events: [{ type: 'created', at: 0, language: 'en', seats, rules, bag: [...'A'.repeat(30)] }],
  })
  const [north, south] = [joinRoom(room, 0), joinRoom(room, 1)]
  for (const square of ['H8', 'H9']) {
    await north.request('passMove')
    await south.request('boardMove', placed(square, 'A A', wireTiles))
  }
  expect(await north.request(command, payload)).toEqual(frames.error('There is no play to challenge.'))
  expect(await north.request(command, { moveCount: 4 })).toEqual(ACCEPTED)
})

it.each([
  ['an older state', 95_000, true],
  ['a repeated state', 90_000, true],
  ['a later state', 85_000, false],
  ['time that the host has added', 390_000, false],
])("given %s of the same turn, with %i ms, leaves the clock's countdown alone: %s", (_, remainingMs, isKept) => {
  const stateWith = (left) => {
    const state = openingState()
    state.players[0].clock = { remainingMs: left, isRunning: true }
    return state
  }
  const { game, session } = createClient(stateWith(90_000))
  session.connect({ onMove() {}, hasChat: () => false })
  const { clock } = game.current.players[0]
  session.updateState(readGameState(stateWith(remainingMs), 'state'))
  expect(game.current.players[0].clock === clock).toBe(isKept)
})
