import { describe, expect, it } from 'vitest'
import { nextTick } from 'vue'
import { createDraftStorage, layOut, textOf, tilesOf } from '../../fixtures/client'
import { useFakeTimers } from '../../fixtures/fakeTimers'
import { frame, frames, joinedClient, placed } from '../../fixtures/socket'

useFakeTimers()

const rackOf = ({ draft }) => textOf(draft.rack.map(({ tile }) => tile))
const racksOf = ({ game }) => game.current.moves.map(({ own }) => own && textOf(own.rack))
const passes = (count) => Array.from({ length: count }, (_, index) => frames.pass(index))
const NORTH = 'C A T S E E _'
const SOUTH = 'T A C _ X Y Z'
const forSouth = (moves) => frames.initialise({ playerNumber: 2, rack: SOUTH, moves })

describe('a device that is handed over', () => {
  function handedOver(options = {}) {
    const client = joinedClient({ planAhead: () => true, ...options })
    client.draft.dropTile(client.draft.rack[3].id, { slot: 0 })
    client.receive(frames.pass(0))
    layOut(client, placed('H8', 'C A z'))
    client.chat.setTyped('cats')
    client.receive(forSouth(passes(1)))
    return client
  }

  it("shows nothing of the last seat's tiles, order, text or racks", () => {
    const client = handedOver()
    expect([rackOf(client), client.draft.candidates, client.chat.typed]).toEqual([SOUTH, [], ''])
    expect(racksOf(client)).toEqual([undefined])
    expect(client.events.at(-1)).toEqual({ type: 'turn', player: 1, isMine: true })
  })

  it("gives each seat its own order back, and everyone's racks at the end", () => {
    const client = handedOver()
    client.receive(frames.pass(1), frames.initialise({ moves: passes(2) }))
    expect([rackOf(client), racksOf(client)]).toEqual(['S C A T E E _', [NORTH, undefined]])
    client.receive(frames.lastPass(2, [-1, -1]))
    expect(racksOf(client)).toEqual([NORTH, SOUTH, NORTH])
  })

  it("takes no rack from the last seat's late reply", () => {
    const client = joinedClient()
    client.controller.submitExchangeMove(tilesOf('C'))
    client.receive(forSouth([frames.exchange(0)]), frames.exchanged('Q A T S E E _'))
    expect([rackOf(client), client.game.isMoving]).toEqual([SOUTH, false])
  })

  it("does not load another seat's stored draft", async () => {
    const draftStorage = createDraftStorage()
    layOut(joinedClient({ draftStorage }), placed('H8', 'C A'))
    await nextTick()
    const client = joinedClient({ draftStorage, initialise: forSouth(passes(1)) })
    await nextTick()
    expect(rackOf(client)).toBe(SOUTH)
  })
})

it('a shorter game after one that has ended is a new game', () => {
  const client = joinedClient()
  client.receive(...passes(3), frames.lastPass(3, [-1, -1]))
  client.events.length = 0
  client.receive(frames.initialise({ rack: SOUTH, moves: passes(2) }))
  expect([rackOf(client), racksOf(client)]).toEqual([SOUTH, [undefined, undefined]])
  client.controller.submitPassMove()
  client.receive(frame('passMoveSuccess'), frames.pass(2), frames.lastPass(3, [-1, -1]))
  expect(client.events.map(({ type }) => type)).toEqual(['turn', 'move', 'turn', 'move', 'gameOver'])
})

describe('two tabs', () => {
  const tab = async (draftStorage) => {
    const client = joinedClient({ draftStorage })
    await nextTick()
    return client
  }

  it("keep one's tiles and text through the other's shuffle, but not through its recall", async () => {
    const draftStorage = createDraftStorage()
    const first = await tab(draftStorage)
    layOut(first, placed('H8', 'C A'))
    await nextTick()
    const second = await tab(draftStorage)
    layOut(first, placed('J8', 'T'))
    first.chat.setTyped('half')
    await nextTick()
    second.draft.shuffle()
    await nextTick()
    expect(await tab(draftStorage)).toMatchObject({
      draft: { placements: placed('H8', 'C A T') },
      chat: { typed: 'half' },
    })
    second.draft.recall()
    await nextTick()
    expect((await tab(draftStorage)).draft.placements).toEqual([])
  })
})
