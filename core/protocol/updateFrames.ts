import * as v from 'valibot'
import { DEFINITIONS_PER_WORD } from '../game/chat'
import type { MoveEvent } from '../game/game'
import { MAX_MOVES, MAX_PLAYERS, MIN_PLAYERS } from '../game/limits'
import { rulesSchema } from '../game/rulesSchema'
import {
  integer,
  list,
  mapped,
  nameSchema,
  orElse,
  printable,
  textSchema,
  timeSchema,
  valuedTileSchema,
  type Schema,
} from '../game/schema'
import { RACK_SIZE } from '../game/tiles'
import type { ServerUpdate } from './messages'
import { clocksSchema, MOVE_FRAMES, seatSchema, standingEntries } from './moveFrames'
import { plainText } from './plainText'

/** One move, or none for a command that this version does not know. */
const pastMove: Schema<MoveEvent[]> = v.pipe(
  v.looseObject({ command: v.string() }) as Schema<unknown>,
  v.lazy((frame) => {
    const payload = MOVE_FRAMES.get((frame as { command: string }).command)
    return payload ? mapped(v.object({ payload }), (move) => [move.payload]) : mapped(v.unknown(), () => [])
  }),
)

const status = v.object({ playerNumber: seatSchema, active: v.boolean(), lastSeen: orElse(timeSchema, null) })

const initialise: Schema<ServerUpdate> = v.pipe(
  v.object({
    moveCommands: list(pastMove, MAX_MOVES),
    rack: orElse(list(valuedTileSchema, RACK_SIZE), []),
    players: list(v.object({ name: nameSchema, ...standingEntries }), MAX_PLAYERS, MIN_PLAYERS),
    playerNumber: orElse(seatSchema, null),
    playerMove: seatSchema,
    tilesRemaining: integer(0),
    connectionStatuses: orElse(v.array(status), []),
    dealtAt: orElse(timeSchema, undefined),
    rules: orElse(rulesSchema, undefined),
    clocks: clocksSchema,
    gameEnded: orElse(v.boolean(), undefined),
    lastPlayWentOut: orElse(v.boolean(), undefined),
  }),
  v.check(
    ({ players, playerNumber, playerMove }) => Math.max(playerNumber ?? 0, playerMove) < players.length,
    'names a player who is not in the game',
  ),
  v.transform((frame): ServerUpdate => {
    const players = frame.players.map((player, seat) => {
      const presence = frame.connectionStatuses.find(({ playerNumber }) => playerNumber === seat)
      // The server reports the player as inactive on their own connection.
      const connected = seat === frame.playerNumber || !!presence?.active
      return { ...player, connected, lastSeen: presence?.lastSeen ?? null, clock: frame.clocks?.[seat] }
    })
    const {
      rack,
      tilesRemaining,
      dealtAt,
      rules,
      gameEnded: ended,
      lastPlayWentOut,
      playerNumber: mySeat,
      playerMove: toMove,
    } = frame
    return {
      type: 'snapshot',
      snapshot: {
        players,
        rack,
        tilesRemaining,
        dealtAt,
        rules,
        ended,
        lastPlayWentOut,
        mySeat,
        toMove,
        moves: frame.moveCommands.flat(),
      },
    }
  }),
)

const chat: Schema<ServerUpdate> = mapped(
  v.object({ player: nameSchema, message: mapped(v.string(), printable), when: timeSchema, messageNumber: integer(0) }),
  ({ player, message, when, messageNumber }) => ({
    type: 'message',
    number: messageNumber,
    message: { type: 'message', user: player, message, when },
  }),
)

const NOT_FOUND = { partOfSpeech: '', definition: '', example: '' }

const definitions: Schema<ServerUpdate> = mapped(
  v.object({
    word: v.string(),
    when: timeSchema,
    definitionNumber: integer(0),
    definitions: v.array(v.object({ partOfSpeech: textSchema, definition: v.string(), example: textSchema })),
    playable: orElse(v.boolean(), undefined),
  }),
  ({ word, when, definitionNumber, definitions: senses, playable }) => ({
    type: 'definitions',
    number: definitionNumber,
    definitions: (senses.length ? senses.slice(0, DEFINITIONS_PER_WORD) : [NOT_FOUND]).map((sense) => ({
      ...sense,
      type: 'definition',
      // The server strips the tags from a definition, but not from its example.
      example: plainText(sense.example),
      word,
      when,
      playable,
    })),
  }),
)

function presence(connected: boolean): Schema<ServerUpdate> {
  return mapped(v.object({ playerNumber: seatSchema, when: timeSchema }), ({ playerNumber, when }) => ({
    type: 'presence',
    seat: playerNumber,
    connected,
    when,
  }))
}

const localNotice: Schema<ServerUpdate> = mapped(
  v.object({ reason: orElse(v.picklist(['notKept', 'wordsLoading', 'wordsUnavailable']), null) }),
  ({ reason }) => ({ type: 'localNotice', reason }),
)

/** The payload of each frame that the server sends by itself. */
export const UPDATE_FRAMES: ReadonlyMap<string, Schema<ServerUpdate>> = new Map([
  ...[...MOVE_FRAMES].map(
    ([command, payload]) => [command, mapped(payload, (move): ServerUpdate => ({ type: 'move', move }))] as const,
  ),
  ['initialise', initialise],
  ['playerChat', chat],
  ['wordDefinitions', definitions],
  ['playerConnect', presence(true)],
  ['playerDisconnect', presence(false)],
  ['localNotice', localNotice],
])
