import { afterEach, describe, expect, it, vi } from 'vitest'
import { eventsBetween } from '../../../core/game/events'
import { applyMove, applySnapshot, fitOf } from '../../../core/game/game'
import { gameAfter, winnersOf, wouldEndGame } from '../../../core/game/history'
import { sumOf, unseenTiles } from '../../../core/game/unseen'
import { TILE_SETS } from '../../../core/languages/languages'
import { decodeFrame } from '../../../core/protocol/decode'
import { readGcg } from '../../../core/records/gcgReader'
import { writeGcg } from '../../../core/records/gcgWriter'
import { gameAt } from '../../../core/records/recordGame'
import { recordOfGame } from '../../../core/records/recordOfGame'
import { positionsOf } from '../../../core/records/recordPositions'
import { seatComputer } from '../../../engine/computer/player'
import { recordOfLog } from '../../../engine/room/record'
import { replay } from '../../../engine/room/roomState'
import { positionInRecord } from '../../../layers/wordify/features/study/sources'
import { refusedLines } from '../../fixtures/gcgGrammar'
import { joinRoom, lexiconOf, openRoom, seededRandom, wordAt } from '../../fixtures/practice'
import { shuffledBag } from '../../../engine/rules/bag'

const NAMES = ['north', 'east', 'south']

afterEach(() => void vi.useRealTimers())

/** North has played CAT, and so leads. */
async function start(seatCount) {
  const bag = shuffledBag(TILE_SETS.en, seededRandom(3))
  for (const letter of 'CAT') bag.unshift(...bag.splice(bag.lastIndexOf(letter), 1))
  const { room, events } = openRoom({ names: NAMES.slice(0, seatCount), bag })
  const players = NAMES.slice(0, seatCount).map((_, seat) => joinRoom(room, seat))
  await players[0].request('boardMove', wordAt('H8', 'across', 'CAT'))
  return { room, events, players }
}

/** The game as a client that was sent these frames has it. */
function gameOf({ frames }) {
  let game = { players: [] }
  for (const news of frames.map((frame) => decodeFrame(JSON.stringify(frame)))) {
    expect(news.type).not.toBe('malformed')
    if (news.type === 'snapshot') game = applySnapshot(game, news.snapshot)
    if (news.type === 'accepted' && news.rack) game = { ...game, rack: news.rack }
    if (news.type !== 'move') continue
    expect(fitOf(game, news.move)).toBe('next')
    game = applyMove(game, news.move)
  }
  return game
}

async function watch(room) {
  const watcher = joinRoom(room, null)
  await room.settled()
  return gameOf(watcher)
}

/** Writes a record, and gives what is read back with the game at its end. */
function readBack(record) {
  const text = writeGcg(record)
  expect(refusedLines(text)).toEqual([])
  const read = readGcg(text)
  expect(writeGcg(read)).toBe(text)
  return { read, end: gameAt(read, positionsOf(read), read.turns.length) }
}

describe('with two players', () => {
  it('the other wins whatever the score, even out of turn, and the record says so', async () => {
    const { room, events, players } = await start(2)
    const before = gameOf(players[1])
    expect(await players[0].request('resignMove')).toEqual({ command: 'resignMoveSuccess', payload: {} })
    const game = gameOf(players[1])
    expect(eventsBetween(before, game)).toMatchObject([
      { type: 'move', player: 0, move: { type: 'resign', player: 0 } },
      { type: 'gameOver', winners: [1], scores: [10, 0] },
    ])
    expect(winnersOf(await watch(room))).toEqual([1])

    for (const record of [recordOfLog(events), recordOfGame(game, NAMES.slice(0, 2), TILE_SETS.en)]) {
      const { read, end } = readBack(record)
      expect(read.turns.map(({ type, note }) => note ?? type)).toEqual(['boardMove', 'resign'])
      expect([end.ended, winnersOf(end), end.tilesRemaining]).toEqual([true, [1], 83])
      expect(positionInRecord({ record: read, turns: 2 })).toMatchObject({ ended: false, toMove: 1 })
    }
  })

  it('a game can be given up before its first move, though not by an observer', async () => {
    const { room, events } = openRoom()
    expect((await joinRoom(room, null).request('resignMove')).payload.error).toBe('Observers cannot move')
    await joinRoom(room, 1).request('resignMove')
    expect(winnersOf(await watch(room))).toEqual([0])
    expect(winnersOf(readBack(recordOfLog(events)).end)).toEqual([0])
  })
})

describe('with three', () => {
  it('a change of seat tells the turn again only if `isMine` changes', async () => {
    const [first, second, third] = (await start(3)).players.map(gameOf)
    expect(eventsBetween(first, third)).toEqual([])
    expect(eventsBetween(third, second)).toEqual([{ type: 'turn', player: 1, isMine: true }])
  })

  it('the tiles go back, the seat is skipped, and the rest can pass the game out', async () => {
    const { room, events, players } = await start(3)
    const before = gameOf(players[1])
    await players[0].request('resignMove')
    const after = gameOf(players[1])
    expect(eventsBetween(before, after).map(({ type }) => type)).toEqual(['move'])
    expect(after).toMatchObject({ toMove: 1, tilesRemaining: 83, ended: false })
    expect(sumOf(unseenTiles(after, TILE_SETS.en))).toBe(90)
    expect(gameOf(players[0]).rack).toEqual([])
    expect((await players[0].request('resignMove')).command).toBe('error')

    for (const seat of [1, 2, 1]) {
      expect(wouldEndGame(gameOf(players[1]), 'pass')).toBe(false)
      await players[seat].request('passMove')
    }
    expect(wouldEndGame(gameOf(players[1]), 'pass')).toBe(true)
    await players[2].request('passMove')

    const game = await watch(room)
    expect(game.moves.map(({ seat }) => seat)).toEqual([0, 0, 1, 2, 1, 2])
    expect([0, 1, 2, 3].map((index) => gameAfter(game, index))).toMatchObject([
      { toMove: 1, tilesRemaining: 76 },
      { toMove: 1, tilesRemaining: 83 },
      { toMove: 2 },
      { toMove: 1 },
    ])
    expect(winnersOf(game)).not.toContain(0)
    expect(replay(events).game).toEqual(room.state.game)
    for (const record of [recordOfLog(events), recordOfGame(game, NAMES, TILE_SETS.en)]) {
      const { read, end } = readBack(record)
      expect([end.ended, winnersOf(end), end.tilesRemaining]).toEqual([true, winnersOf(game), 83])
      const studied = positionInRecord({ record: read, turns: 2 })
      expect(studied).toMatchObject({ players: [{ name: 'east' }, { name: 'south' }], toMove: 0 })
    }
  })

  it.each([60, 0])('the computers finish a game that one leaves with %i tiles in the bag', async (tiles) => {
    vi.useFakeTimers()
    const { room, events } = openRoom({ names: NAMES })
    const [stop] = NAMES.map((_, seat) =>
      seatComputer(room, { seat, level: 'strong', lexicon: lexiconOf('en'), random: seededRandom(seat), pauseMs: 1 }),
    )
    await room.settled()
    while (room.state.game.bag.length > tiles) await vi.advanceTimersToNextTimerAsync()
    stop()
    expect((await joinRoom(room, 0).request('resignMove')).command).toBe('resignMoveSuccess')
    expect(unseenTiles(await watch(room), TILE_SETS.en)).not.toBeNull()
    await vi.runAllTimersAsync()

    const game = await watch(room)
    expect([game.ended, game.players[0].endBonus]).toEqual([true, 0])
    for (const record of [recordOfLog(events), recordOfGame(game, NAMES, TILE_SETS.en)]) {
      const { end } = readBack(record)
      expect(end.players.map(({ score }) => score)).toEqual(room.state.game.scores)
      expect([winnersOf(end), end.tilesRemaining]).toEqual([winnersOf(game), room.state.game.bag.length])
    }
  })
})
