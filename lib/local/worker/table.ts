import { seatComputer } from '../../../engine/computer/player'
import type { GameEvent } from '../../../engine/room/events'
import { gameStateFor } from '../../../engine/room/gameState'
import { DEFAULT_ROOM_LIMITS } from '../../../engine/room/limits'
import { recordOfLog } from '../../../engine/room/record'
import { Room } from '../../../engine/room/room'
import { replay } from '../../../engine/room/roomState'
import { shuffledBag } from '../../../engine/rules/bag'
import { TILE_SETS } from '../../../core/languages/languages'
import { Refusal } from '../../../engine/rules/refusal'
import { glossesOf } from '../../../engine/words/glosses'
import { sizeOf, type Lexicon } from '../../../engine/words/lexicon'
import type { Call } from '../link'
import type { Seating } from '../options'
import { createQueue } from '../queue'
import type { PageApi, TableApi } from './api'
import { joinAsDevice, lookUpsOf, seatWithDevice } from './device'

const COMPUTER_PAUSE_MS = 700

interface Hosted {
  receive(frame: string): void
  /** Resolves when the room has answered all that it was asked. */
  close(): Promise<void>
}

function deal({ language, seats }: Seating): GameEvent[] {
  return [{ type: 'created', at: Date.now(), language, seats, bag: shuffledBag(TILE_SETS[language], Math.random) }]
}

async function openRoom(page: Call<PageApi>, lexicon: Lexicon, connection: number): Promise<Hosted> {
  let events = await page('readLog')
  const table = replay(events)
  const random = Math.random

  async function append(event: GameEvent): Promise<void> {
    // Nobody leaves a table on their own device: it only changes hands.
    if (event.type === 'left') return
    if (!(await page('append', events, event))) throw new Refusal('The game has gone on in another tab.')
    events = [...events, event]
  }

  const room = new Room({
    table,
    log: { append },
    lexicon,
    random,
    clock: Date,
    limits: DEFAULT_ROOM_LIMITS,
    define: async (word) => glossesOf(word, table.language),
    onError: console.error,
  })
  const stops = table.seats.flatMap((occupant, seat) =>
    occupant.kind === 'bot'
      ? [seatComputer(room, { seat, level: occupant.level, lexicon, random, pauseMs: COMPUTER_PAUSE_MS })]
      : [],
  )
  return {
    receive: joinAsDevice(room, events[0]!.at, (frame) => void page('deliver', connection, frame)),
    async close() {
      for (const stop of stops) stop()
      while (room.isBusy) await room.settled()
    },
  }
}

export function createTableApi(page: Call<PageApi>, lexicon: () => Lexicon): TableApi {
  const inTurn = createQueue()
  let hosted: Hosted | undefined
  return {
    deal,
    wordListSize: () => sizeOf(lexicon()),
    recordOf: recordOfLog,
    stateOf(events) {
      const table = replay(events)
      const everyone = table.seats.map(() => true)
      const seat = seatWithDevice(table)
      return gameStateFor({ ...table, definitions: lookUpsOf(table, seat) }, seat, everyone)
    },
    host: (connection) =>
      inTurn(async () => {
        await hosted?.close()
        hosted = await openRoom(page, lexicon(), connection)
      }),
    receive: (frame) => inTurn(() => hosted?.receive(frame)),
  }
}
