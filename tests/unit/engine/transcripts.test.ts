import { describe, expect, it } from 'vitest'
import { TILE_SETS } from '../../../core/languages/languages'
import { joinRoom, openRoom } from '../../fixtures/practice'
import { readTranscript, TRANSCRIPT_NAMES } from '../../fixtures/transcripts'

const MOVE_FRAMES = ['playerBoardMove', 'playerPassMove', 'playerExchangeMove', 'gameFinished']
const received = (lines, command) => lines.flatMap(({ receive }) => (receive?.command === command ? [receive] : []))

/**
 * A transcript hides the other racks and the bag, so this gives each mover the tiles that they are about to play,
 * and deals the others racks worth their end penalties. Boards, scores, numbering and frames are the room's own.
 */
function restage(room, language, move, finalPlayers) {
  const { game } = room.state
  const values = TILE_SETS[language].values
  const mover = game.turns.length % game.racks.length
  const played = (move.payload.placed ?? []).map(({ tile }) =>
    tile.value === 0
      ? { type: 'blank', assigned: null }
      : { type: 'letter', letter: tile.letter, value: values[tile.letter] },
  )
  game.racks[mover].splice(0, played.length, ...played)
  if (move.command !== 'gameFinished') return
  finalPlayers.forEach(({ endBonus }, seat) => {
    if (seat !== mover) game.racks[seat] = [{ type: 'letter', letter: 'A', value: -endBonus }]
  })
}

function requestFor({ command, payload }) {
  if (payload.placed) return ['boardMove', payload.placed.toReversed()]
  return command === 'playerExchangeMove' ? ['exchangeMove', []] : ['passMove', null]
}

describe.each(TRANSCRIPT_NAMES)('the transcript %s', (name) => {
  const { lines, players, seat, tileValues } = readTranscript(name)
  const language = 'Ñ' in tileValues ? 'es' : 'en'
  const [opening, ...reconnections] = received(lines, 'initialise')
  const last = reconnections.at(-1).payload
  const bag = Array(opening.payload.tilesRemaining + 7 * players.length).fill('A')
  const open = () => {
    const { room } = openRoom({ language, names: players, bag })
    return { room, clients: players.map((_, index) => joinRoom(room, index)) }
  }
  const playMove = ({ room, clients }, move) => {
    restage(room, language, move, last.players)
    return clients[room.state.game.turns.length % players.length].request(...requestFor(move))
  }

  it('is broadcast move for move, with the same scores and numbers', async () => {
    const opened = open()
    const observer = joinRoom(opened.room, null)
    for (const move of last.moveCommands) await playMove(opened, move)

    const live = lines.flatMap(({ receive }) => (MOVE_FRAMES.includes(receive?.command) ? [receive] : []))
    expect(live.length).toBeGreaterThan(3)
    const ours = observer.frames.filter(({ command }) => MOVE_FRAMES.includes(command))
    expect(ours).toHaveLength(last.moveCommands.length)
    expect(ours).toEqual(expect.arrayContaining(live))
  })

  it('gets the same initialise at each reconnection, apart from the hidden tiles and the times', async () => {
    const opened = open()
    for (const { payload } of [opening, ...reconnections]) {
      for (const move of payload.moveCommands.slice(opened.room.state.game.turns.length)) await playMove(opened, move)
      if (seat) await opened.clients[seat - 1].leave()
      const client = joinRoom(opened.room, seat && seat - 1)
      if (seat) opened.clients[seat - 1] = client
      await opened.room.settled()

      const commands = seat ? ['initialNotifications', 'initialise', 'playerConnect'] : ['initialise']
      expect(client.frames.map(({ command }) => command)).toEqual(commands)
      expect(client.frames[seat ? 1 : 0].payload).toEqual({
        ...payload,
        rules: {},
        rack: seat && expect.any(Array),
        connectionStatuses: payload.connectionStatuses.map(({ playerNumber }) => ({
          playerNumber,
          active: playerNumber !== seat,
          lastSeen: expect.stringMatching(/^\d{4}-.*Z$/),
        })),
      })
    }
  })

  // An observer's transcript holds no requests.
  if (!seat) return

  it('gets the same potential scores and refusals', async () => {
    const opened = open()
    const { room, clients } = opened
    let compared = 0
    for (const [index, { send, expect: state }] of lines.entries()) {
      const played = state?.history.length ?? 0
      for (const move of last.moveCommands.slice(room.state.game.turns.length, played)) await playMove(opened, move)

      const reply = lines[index + 1]?.receive
      if (!send || !['potentialScore', 'error'].includes(reply.command)) continue
      restage(room, language, { payload: { placed: send.payload } }, [])
      expect(await clients[seat - 1].request(send.command, send.payload)).toEqual(reply)
      compared++
    }
    expect(compared).toBe(received(lines, 'potentialScore').length + received(lines, 'error').length)
  })
})
