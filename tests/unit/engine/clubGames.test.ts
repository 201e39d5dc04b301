// Whole games under every mix of rules, through the engine's entry and through a room.
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { applyMove, applySnapshot, fitOf, summaryOf } from '../../../core/game/game'
import { gameAfter, scoresByMove, winnersOf } from '../../../core/game/history'
import { keyOf, withoutTiles } from '../../../core/game/tiles'
import { seatsInPlay } from '../../../core/game/turnOrder'
import { countUnseen, unseenTiles } from '../../../core/game/unseen'
import { TILE_SETS } from '../../../core/languages/languages'
import { decodeFrame } from '../../../core/protocol/decode'
import { encodeCommand } from '../../../core/protocol/encode'
import { readGcg } from '../../../core/records/gcgReader'
import { writeGcg } from '../../../core/records/gcgWriter'
import { expectedTotals, isEndOfGame } from '../../../core/records/record'
import { gameAt } from '../../../core/records/recordGame'
import { recordOfGame } from '../../../core/records/recordOfGame'
import { positionsOf } from '../../../core/records/recordPositions'
import { LEVELS } from '../../../engine/choices'
import { answerToLastPlay } from '../../../engine/computer/challenges'
import { situationOf } from '../../../engine/computer/situation'
import { chooseMove } from '../../../engine/computer/strategy'
import {
  chooseMove as chooseInGame,
  enforceClock,
  makeMove,
  newGame,
  recordOf,
  stateFor,
} from '../../../engine/game/game'
import { recordOfMatch, stateOfMatch } from '../../../engine/game/matchViews'
import { readWholeGame } from '../../../engine/game/storedGame'
import { initialiseFrameFor } from '../../../engine/room/frames'
import { replay } from '../../../engine/room/roomState'
import { shuffledBag } from '../../../engine/rules/bag'
import { awaitsAcceptance, isOpenToChallenge } from '../../../engine/rules/challenge'
import { deadlineOf } from '../../../engine/rules/clock'
import { seatThatWentOut, seatToMove } from '../../../engine/rules/match'
import { readGameState } from '../../../layers/wordify/stores/gameState'
import { stored } from '../../fixtures/engineGames'
import { refusedByWoogles, refusedLines } from '../../fixtures/gcgGrammar'
import { joinRoom, lexiconOf, openRoom, seededRandom } from '../../fixtures/practice'

const words = lexiconOf('en')
const tiles = TILE_SETS.en
const NAMES = ['north', 'east', 'south', 'west']
const CLOCK = { minutes: 1, incrementSeconds: 2, overtimeMinutes: 5 }

const MIXES = ['void', 'double', 'five'].flatMap((challenge) =>
  ['passes', 'scoreless'].flatMap((ending) =>
    ['transfer', 'double'].flatMap((goingOut) =>
      [null, CLOCK].map((clock) => ({ challenge, ending, goingOut, clock })),
    ),
  ),
)

beforeEach(() => void vi.useFakeTimers({ now: 1_000_000 }))
afterEach(() => void vi.useRealTimers())

// `toEqual` is slow on whole boards, so it is asked only to show a difference.
function expectSame(actual, expected) {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) expect(actual).toEqual(expected)
}

const keysOf = (held) => held.map(keyOf).sort().join('')
const lettersOn = (board) => board.map((tile) => (tile ? keyOf(tile) : '.')).join('')

function factsOf({ board, moves, players, rack, tilesRemaining, ended, toMove, lastPlayWentOut }) {
  return {
    board: lettersOn(board),
    moves: moves.map((move) => [move.seat, summaryOf(move)]),
    scores: players.map(({ score }) => score),
    rack: keysOf(rack),
    tilesRemaining,
    toMove: ended ? null : toMove,
    lastPlayWentOut: !!lastPlayWentOut,
  }
}

function engineHost(rules, names, seed) {
  let game = newGame({ language: 'en', names, rules, seed })
  let match = readWholeGame(game)
  function keep(next) {
    if (next !== game) match = readWholeGame((game = stored(next)))
  }
  return {
    match: () => match,
    stateFor: (seat) => stateFor(game, seat),
    move: (seat, move) => keep(makeMove(game, seat, move, words)),
    wait(ms) {
      vi.advanceTimersByTime(ms)
      keep(enforceClock(game))
    },
    choose: (level) => chooseInGame(game, level, words),
    record: () => recordOf(game),
    check() {},
    finish() {},
  }
}

function roomHost(rules, names, seed) {
  const seats = names.map((name) => ({ kind: 'human', name, tokenHash: '' }))
  const bag = shuffledBag(tiles, seededRandom(seed))
  const { room, events } = openRoom({
    events: [{ type: 'created', at: Date.now(), language: 'en', seats, bag, rules }],
    limits: { framesPerSecond: 1000 },
  })
  const clients = new Map(
    [...names.keys(), null].map((seat) => [seat, { ...joinRoom(room, seat), game: { players: [] } }]),
  )

  function gameFromFrames(client) {
    for (const news of client.frames.splice(0).map((frame) => decodeFrame(JSON.stringify(frame)))) {
      expect(['malformed', 'error', 'refused']).not.toContain(news.type)
      if (news.type === 'snapshot') client.game = applySnapshot(client.game, news.snapshot)
      if (news.type === 'accepted' && news.rack) client.game = { ...client.game, rack: news.rack }
      if (news.type !== 'move') continue
      // The last move of a game with no challenges and no clock is numbered like the one before.
      if (news.move.nextSeat !== null) expect(fitOf(client.game, news.move)).toBe('next')
      client.game = applyMove(client.game, news.move)
    }
    return client.game
  }

  return {
    match: () => room.state.game,
    stateFor: (seat) => room.stateFor(seat),
    async move(seat, move) {
      const before = room.state.game
      await clients.get(seat).receive(encodeCommand(move))
      expect(room.state.game === before).toBe(false)
    },
    async wait(ms) {
      await vi.advanceTimersByTimeAsync(ms)
      await room.settled()
    },
    record: () => recordOfMatch(room.state.game, names, tiles),
    check(seat, known, disguised) {
      const told = gameFromFrames(clients.get(seat))
      expectSame(factsOf(told), factsOf(known))
      const clocksOf = ({ players }) => players.map(({ clock }) => clock ?? null)
      expectSame(clocksOf(told), clocksOf(known))
      const frameOf = (game) => initialiseFrameFor({ ...room.state, game }, seat, [], 0)
      expectSame(frameOf(disguised), frameOf(room.state.game))
    },
    finish: () => expectSame(replay(stored(events)).game, room.state.game),
  }
}

/** The same game with other secrets: every tile that `seat` cannot see is a Q. */
function disguise(match, seat) {
  const hide = (held) => held.map(() => ({ type: 'letter', letter: 'Q', value: 10 }))
  return {
    ...match,
    bag: hide(match.bag),
    racks: match.racks.map((rack, at) => (at === seat ? rack : hide(rack))),
    turns: match.turns.map((turn) => ({ ...turn, own: { rack: [] } })),
  }
}

function checkView(host, seat) {
  const match = host.match()
  const left = countUnseen(match.board, [...match.bag, ...match.racks.flat()], tiles.counts)
  expect(left.filter(({ count }) => count)).toEqual([])

  const disguised = disguise(match, seat)
  const state = host.stateFor(seat)
  const stateOf = (game) => stateOfMatch(game, seat, state.players, Date.now())
  expectSame(stateOf(disguised), stateOf(match))

  const { game } = readGameState(stored(state), 'state')
  const truth = {
    board: match.board,
    moves: match.turns,
    players: match.scores.map((score) => ({ score })),
    rack: match.racks[seat] ?? [],
    tilesRemaining: match.bag.length,
    ended: !!match.endBonuses,
    toMove: seatToMove(match),
    lastPlayWentOut: awaitsAcceptance(match),
  }
  expectSame(factsOf(game), factsOf(truth))
  expect(unseenTiles(game, tiles)).not.toBeNull()
  host.check(seat, game, disguised)
  return game
}

function checkRecord(record, match) {
  const text = writeGcg(record)
  expect((match.racks.length === 2 && match.endBonuses ? refusedByWoogles : refusedLines)(text)).toEqual([])
  const read = readGcg(text)
  expect(writeGcg(read)).toBe(text)
  expect(read.rules).toEqual(match.rules)
  const rowsOf = (turns) =>
    turns.filter((turn) => !isEndOfGame(turn)).map(({ type, seat, score }) => [type, seat, score])
  expectSame(rowsOf(read.turns), rowsOf(match.turns))
  expectSame(
    expectedTotals(read.turns),
    read.turns.map(({ total }) => total),
  )
  expect(read.turns.map(({ type }) => type).join()).not.toMatch(/timePenalty,end/)
  const wentOut =
    match.endBonuses && seatsInPlay(match.turns, match.racks.length).length > 1 ? seatThatWentOut(match) : null
  expect(read.turns.find(({ type }) => type === 'endBonus')?.seat ?? null).toBe(wentOut)

  // A record may know little of a rack, but what it says must be true.
  for (const [at, { rack }] of read.turns.filter((turn) => !isEndOfGame(turn)).entries()) {
    const held = match.turns[at].own.rack
    if (rack.kind === 'whole') expect(keysOf(rack.tiles)).toBe(keysOf(held))
    if (rack.kind === 'partial') expect(withoutTiles(rack.tiles, held)).toEqual([])
  }

  const end = gameAt(read, positionsOf(read), read.turns.length)
  const players = match.scores.map((score) => ({ score }))
  expect([
    end.players.map(({ score }) => score),
    winnersOf(end),
    end.ended,
    end.tilesRemaining,
    lettersOn(end.board),
  ]).toEqual([
    match.scores,
    winnersOf({ players, moves: match.turns }),
    !!match.endBonuses,
    match.bag.length,
    lettersOn(match.board),
  ])
}

/** A person's move. `care` is low for one who often gives up a turn, so that some games end with nobody out. */
function humanMove(match, random, care, phonies = 0.3) {
  const seat = seatToMove(match)
  if (isOpenToChallenge(match)) {
    const isPhony = answerToLastPlay(match, words)?.type === 'challenge'
    if (random() < (isPhony ? 0.8 : awaitsAcceptance(match) ? 0.5 : 0.2)) return { type: 'challenge' }
  }
  if (awaitsAcceptance(match) || random() > care) return { type: 'pass' }
  const situation = situationOf(match, seat)
  if (situation.exchangeable && random() < 0.1) return { type: 'exchange', exchanged: match.racks[seat].slice(0, 1) }
  const move = chooseMove(situation, 'club', words, random)
  if (move.type !== 'boardMove' || match.rules.challenge === 'void' || random() > phonies) return move
  return { ...move, placements: move.placements.map(({ pos }, at) => ({ pos, tile: move.placements.at(at - 1).tile })) }
}

const seen = new Set()

async function playOut(makeHost, rules, seed) {
  const random = seededRandom(seed)
  const pick = (among) => among[Math.floor(random() * among.length)]
  const names = NAMES.slice(0, 2 + (seed % 3))
  const host = makeHost(rules, names, seed)
  const care = pick([1, 1, 0.9, 0.4])
  const boards = []

  while (!host.match().endBonuses) {
    await host.wait((random() * 25_000) | 0)
    const match = host.match()
    if (match.endBonuses) break
    const leaves = random() < (match.bag.length ? 0.01 : 0.08)
    if (leaves && deadlineOf(match)) await host.wait(deadlineOf(match) - Date.now())
    else if (leaves) await host.move(pick(seatsInPlay(match.turns, names.length)), { type: 'resign' })
    else await host.move(seatToMove(match), humanMove(match, random, care))

    const after = host.match()
    boards[after.turns.length - 1] = lettersOn(after.board)
    const isRoutine = after.bag.length && !after.endBonuses && !('player' in summaryOf(after.turns.at(-1)))
    if (isRoutine && random() > 0.1) continue
    const game = checkView(host, pick([...names.keys(), null]))
    if (after.endBonuses || random() > 0.1) continue
    checkRecord(host.record(), after)
    checkRecord(recordOfGame(game, names, tiles), after)
  }

  const match = host.match()
  checkRecord(host.record(), match)
  for (const seat of [pick([...names.keys()]), null]) {
    const { game } = readGameState(stored(host.stateFor(seat)), 'state')
    checkRecord(recordOfGame(game, names, tiles), match)
    expectSame(
      scoresByMove(game),
      match.turns.map(({ scores }) => scores),
    )
    boards.forEach((board, index) => expect(lettersOn(gameAfter(game, index).board)).toBe(board))
  }
  host.finish()
  for (const { type } of host.record().turns) seen.add(type)
}

describe.each([
  ['the engine', engineHost, 0],
  ['a room', roomHost, 100],
])('%s', (_, makeHost, firstSeed) => {
  const games = MIXES.map((rules, at) => [firstSeed + at, rules])
  it.each(games)('plays game %i under %j', (seed, rules) => playOut(makeHost, rules, seed))
})

it('those games had every kind of row', () => expect(seen.size).toBe(11))

it.each(LEVELS)('the %s computer challenges every phony, and plays none beside those that stand', (level) => {
  const random = seededRandom(5)
  const host = engineHost({ challenge: 'double' }, NAMES.slice(0, 3), 5)
  let challenges = 0
  while (!host.match().endBonuses) {
    const match = host.match()
    const seat = seatToMove(match)
    const hasPhony = ({ turns }) => !!turns.at(-1)?.words.some(({ word }) => !words.has(word))
    if (seat) {
      // The two people cannot tell a phony, so some stay on the board.
      const move = humanMove({ ...match, turns: match.turns.map((turn) => ({ ...turn, words: [] })) }, random, 1, 0.7)
      host.move(seat, move)
      continue
    }
    const move = host.choose(level)
    expect(move.type === 'challenge').toBe(hasPhony(match))
    host.move(seat, move)
    if (move.type === 'boardMove') expect(hasPhony(host.match())).toBe(false)
    if (move.type === 'challenge') challenges++
  }
  expect(challenges).toBeGreaterThan(0)
})
