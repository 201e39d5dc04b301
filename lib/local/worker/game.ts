import { seatComputer } from '../../../engine/computer/player'
import type { GameEvent } from '../../../engine/room/events'
import { gameStateFor } from '../../../engine/room/gameState'
import { DEFAULT_ROOM_LIMITS } from '../../../engine/room/limits'
import { recordOfLog } from '../../../engine/room/record'
import { Room } from '../../../engine/room/room'
import { replay } from '../../../engine/room/roomState'
import { shuffledBag } from '../../../engine/rules/bag'
import { tileSetOfGame } from '../../../core/languages/tileSetSchema'
import { Refusal } from '../../../engine/rules/refusal'
import { glossesOf } from '../../../engine/words/glosses'
import { sizeOf, type Lexicon } from '../../../engine/words/lexicon'
import type { Call } from '../rpc'
import type { Seating } from '../options'
import { createQueue } from '../queue'
import type { PageApi, GameApi } from './api'
import { joinAsDevice, lookUpsOf, seatWithDevice } from './device'

const COMPUTER_PAUSE_MS = 700

interface Hosted {
  receive(frame: string): void
  setClockRunning: GameApi['setClockRunning']
  /** Resolves when the room has answered all that it was asked. */
  close(): Promise<void>
}

function deal(seating: Seating): GameEvent[] {
  return [{ type: 'created', at: Date.now(), ...seating, bag: shuffledBag(tileSetOfGame(seating), Math.random) }]
}

async function openRoom(page: Call<PageApi>, lexicon: Lexicon, connection: number): Promise<Hosted> {
  let events = await page('readLog')
  const state = replay(events)
  const random = Math.random

  async function append(event: GameEvent): Promise<void> {
    // A seat is left only because the device passes to the next player, which is not worth storing.
    if (event.type === 'left') return
    if (!(await page('append', events, event))) throw new Refusal('The game has gone on in another tab.')
    events = [...events, event]
  }

  const room = new Room({
    state,
    log: { append },
    lexicon,
    random,
    clock: Date,
    limits: DEFAULT_ROOM_LIMITS,
    define: async (word) => glossesOf(word, lexicon.language),
    onError: console.error,
  })
  const stops = state.seats.flatMap((occupant, seat) =>
    occupant.kind === 'bot'
      ? [seatComputer(room, { seat, level: occupant.level, lexicon, random, pauseMs: COMPUTER_PAUSE_MS })]
      : [],
  )
  return {
    receive: joinAsDevice(room, events[0]!.at, (frame) => void page('deliver', connection, frame)),
    setClockRunning: (isRunning, at) =>
      room.setClockRunning(isRunning, at).then(
        () => true,
        () => false,
      ),
    async close() {
      for (const stop of stops) stop()
      room.close()
      while (room.isBusy) await room.settled()
    },
  }
}

export function createGameApi(page: Call<PageApi>, lexicon: () => Lexicon): GameApi {
  const enqueue = createQueue()
  let hosted: Hosted | undefined
  return {
    deal,
    wordListSize: () => sizeOf(lexicon()),
    recordOf: recordOfLog,
    stateOf(events) {
      const state = replay(events)
      const everyone = state.seats.map(() => true)
      const seat = seatWithDevice(state)
      return gameStateFor({ ...state, definitions: lookUpsOf(state, seat) }, seat, everyone, Date.now())
    },
    isClockRunning(events) {
      const { clock, endBonuses } = replay(events).game
      return !endBonuses && typeof clock?.since === 'number'
    },
    setClockRunning: (isRunning, at) => enqueue(() => hosted?.setClockRunning(isRunning, at) ?? false),
    host: (connection) =>
      enqueue(async () => {
        await hosted?.close()
        hosted = await openRoom(page, lexicon(), connection)
      }),
    receive: (frame) => enqueue(() => hosted?.receive(frame)),
  }
}
