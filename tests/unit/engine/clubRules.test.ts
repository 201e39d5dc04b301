import { afterEach, describe, expect, it, vi } from 'vitest'
import { scorelessTurnsOf } from '../../../core/game/ending'
import { keyOf } from '../../../core/game/tiles'
import { TILE_SETS } from '../../../core/languages/languages'
import { writeGcg } from '../../../core/records/gcgWriter'
import { situationOf } from '../../../engine/computer/situation'
import { chooseMove, deadlineOf, enforceClock, makeMove, newGame, recordOf, stateFor } from '../../../engine/game/game'
import { readGame } from '../../../engine/game/storedGame'
import { replay } from '../../../engine/room/roomState'
import { shuffledBag } from '../../../engine/rules/bag'
import { createLexicon } from '../../../engine/words/lexicon'
import { stored } from '../../fixtures/engineGames'
import { joinRoom, lexiconOf, openRoom, seededRandom, wordAt } from '../../fixtures/practice'

const MINUTE = 60_000
const PASS = { type: 'pass' }
const CHALLENGE = { type: 'challenge' }

/** Sets with nothing but A, so that any rack makes the good words AA and AAAAAAA, and the phony AAA. */
const setOf = (count) => ({ values: { A: 1 }, counts: { A: count } })
const run = (length, y = 8) => ({
  type: 'boardMove',
  placements: Array.from({ length }, (_, at) => ({ pos: { x: 8 + at, y }, tile: { type: 'letter', letter: 'A' } })),
})

/** A game, and a way to make the next player's moves in it at a time. */
function table(rules, { players = 2, good = ['AA', 'AAAAAAA'] } = {}) {
  const names = ['North', 'East', 'South'].slice(0, players)
  const start = newGame({ tileSet: setOf(40), names, rules, seed: 1, now: 0 })
  const words = createLexicon(good, start.tileSet)
  return {
    game: start,
    words,
    state(now = 0, seat = null) {
      return stateFor(this.game, seat, { now })
    },
    move(move, now = 0, seat = this.state().playerToMove) {
      this.game = stored(makeMove(this.game, seat, move, words, { now }))
      return this
    },
    refusal(...made) {
      try {
        this.move(...made)
      } catch ({ code }) {
        return code
      }
    },
    /** Moves the bag's tiles to the last rack, so that a play of seven goes out. */
    emptyBag() {
      this.game = { ...start, bag: '', racks: start.racks.with(-1, `${start.racks.at(-1)} ${start.bag}`) }
      return this
    },
    scores() {
      return this.state().players.map(({ score }) => score)
    },
    rows() {
      return this.state().moveHistory.map(({ type }) => type)
    },
    clocks(now) {
      return this.state(now).players.map(({ clock }) => clock.remainingMs)
    },
  }
}

afterEach(() => void vi.useRealTimers())

describe('a challenge', () => {
  it('is not needed under void, which refuses a phony', () => {
    expect(table({}).refusal(run(3))).toBe('unknownWords')
    expect(table({}).move(run(2)).refusal(CHALLENGE)).toBe('cannotChallenge')
  })

  it('is for the player to move, before moving', () => {
    const club = table({ challenge: 'double' }, { players: 3 })
    expect(club.refusal(CHALLENGE)).toBe('cannotChallenge')
    club.move(run(3))
    expect([0, 1, 2, null].map((seat) => club.state(0, seat).canChallenge)).toEqual([false, true, false, false])
    expect([0, 2].map((seat) => club.refusal(CHALLENGE, 0, seat))).toEqual(['notYourTurn', 'notYourTurn'])
    expect(club.move(PASS).refusal(CHALLENGE)).toBe('cannotChallenge')
    expect(club.scores()).toEqual([6, 0, 0])
  })

  it('takes off a whole play for one bad word, and the challenger then moves', () => {
    const club = table({ challenge: 'five' }).move(run(2)).move(run(3, 9)).move(CHALLENGE)
    expect(club.state()).toMatchObject({ playerToMove: 0, tilesRemaining: 24, placedTiles: { length: 2 } })
    expect(club.state().moveHistory.at(-1)).toMatchObject({ type: 'challengedOff', player: 1, words: ['AAA'] })
    expect(club.scores()).toEqual([4, 0])
    expect(club.refusal(CHALLENGE)).toBe('cannotChallenge')
    expect(situationOf(readGame(club.game), 0).lead).toBe(4)
  })

  it('gives back the old rack in its order, and shuffles what was drawn into the bag', () => {
    const words = { ...lexiconOf('en'), has: () => false }
    const start = newGame({ language: 'en', names: ['North', 'South'], seed: 3, rules: { challenge: 'double' } })
    const placements = stateFor(start, 0)
      .rack.slice(2, 5)
      .map((tile, at) => ({ pos: { x: 8 + at, y: 8 }, tile: { ...tile, assigned: 'A' } }))
    const played = makeMove(start, 0, { type: 'boardMove', placements }, words)
    const { racks, bag } = makeMove(stored(played), 1, CHALLENGE, words)
    expect(racks).toEqual(start.racks)
    expect(bag.split(' ').sort()).toEqual(start.bag.split(' ').sort())
    expect(bag).not.toContain(played.bag)
  })

  it('of a good play costs the turn under double', () => {
    const club = table({ challenge: 'double' }).move(run(2)).move(CHALLENGE)
    expect([club.rows(), club.scores(), club.state().playerToMove]).toEqual([['boardMove', 'lostChallenge'], [4, 0], 0])
    expect(writeGcg(recordOf(club.game))).toContain(
      '>East: AAAAAAA - +0 0\n#note Lost a challenge, written as a pass.\n',
    )
  })

  it('of a good play gives its player five points under five, once', () => {
    const club = table({ challenge: 'five' }).move(run(2)).move(CHALLENGE)
    expect([club.scores(), club.state().playerToMove, club.refusal(CHALLENGE)]).toEqual([[9, 0], 1, 'cannotChallenge'])
  })

  it('makes a scoreless turn, whoever loses it', () => {
    const club = table({ challenge: 'double', ending: 'scoreless' }).move(run(2)).move(CHALLENGE)
    for (const count of [2, 3, 4, 5, 6]) {
      expect(club.state().gameEnded).toBe(false)
      const { turns, rules } = readGame(club.move(run(3, 9)).move(CHALLENGE).game)
      expect(scorelessTurnsOf(turns, rules)).toBe(count)
    }
    expect(club.scores()).toEqual([-3, -7])
  })

  it('is not foretold by any frame, nor by a look-up', async () => {
    vi.useFakeTimers()
    async function framesWith(isGood) {
      const bag = shuffledBag(TILE_SETS.en, seededRandom(3))
      for (const letter of 'CAT') bag.unshift(...bag.splice(bag.lastIndexOf(letter), 1))
      const { room } = roomWith({ challenge: 'five' }, { bag, lexicon: { has: () => isGood } })
      const players = [0, 1].map((seat) => joinRoom(room, seat))
      await players[0].request('potentialScore', wordAt('H8', 'across', 'CAT'))
      await players[0].request('boardMove', wordAt('H8', 'across', 'CAT'))
      expect(room.state.game.racks[0].map(keyOf)).not.toEqual(bag.slice(0, 7))
      expect((await players[1].request('askDefinition', { word: 'cat' })).command).toBe('error')
      return [players.map(({ frames }) => frames), room.stateFor(1)]
    }
    expect(await framesWith(true)).toEqual(await framesWith(false))
  })
})

describe('a play that goes out', () => {
  const out = (challenge, options) => table({ challenge }, options).emptyBag().move(run(7))

  it('waits for a challenge or a pass, which is no turn', () => {
    const club = out('double')
    expect(club.state()).toMatchObject({ gameEnded: false, lastPlayWentOut: true })
    expect(club.refusal(run(2, 9))).toBe('lastPlayWentOut')
    expect(chooseMove(club.game, 'club', club.words)).toEqual(PASS)
    expect([club.move(PASS).rows(), club.scores()]).toEqual([['boardMove'], [66 + 33, -33]])
  })

  it.each([
    ['double', 'lostChallenge', 0],
    ['five', 'challengeBonus', 5],
  ])('ends the game when it is wrongly challenged under %s', (rule, row, bonus) => {
    const club = out(rule).move(CHALLENGE)
    expect(club.scores()).toEqual([66 + 33 + bonus, -33])
    expect(recordOf(club.game).turns.map(({ type }) => type)).toEqual(['boardMove', row, 'endBonus', 'endPenalty'])
  })

  it('may come off, and the game goes on', () => {
    const club = out('five', { good: ['AA'] })
    expect(chooseMove(club.game, 'club', club.words)).toEqual(CHALLENGE)
    expect(club.move(CHALLENGE).state(0, 0)).toMatchObject({
      gameEnded: false,
      lastPlayWentOut: false,
      rack: { length: 7 },
    })
  })
})

function roomWith(rules, { bag = shuffledBag(TILE_SETS.en, seededRandom(1)), ...options } = {}) {
  const seats = ['north', 'south'].map((name) => ({ kind: 'human', name, tokenHash: '' }))
  return openRoom({ events: [{ type: 'created', at: Date.now(), language: 'en', seats, bag, rules }], ...options })
}

describe('a clock', () => {
  const running = (clock, options) => table({ clock }, options).move(PASS).move(PASS)

  it("is free for each player's first turn", () => {
    const club = table({ clock: { minutes: 1 } })
    expect(deadlineOf(club.game)).toBeNull()
    expect(deadlineOf(club.move(PASS, 50 * MINUTE).game)).toBeNull()
    expect(deadlineOf(club.move(PASS, 90 * MINUTE).game)).toBe(91 * MINUTE)
  })

  it("runs on its player's turn, and gains the increment after each move", () => {
    const club = running({ minutes: 1, incrementSeconds: 5 })
    expect(club.clocks(20_000)).toEqual([45_000, 65_000])
    expect(club.move(run(2), 20_000).clocks(30_000)).toEqual([50_000, 55_000])
  })

  it.each([
    [0, 0],
    [1, -10],
    [MINUTE, -10],
    [MINUTE + 1, -20],
  ])('that ends %i ms into overtime costs %i, after the tiles are counted', (over, penalty) => {
    const club = running({ minutes: 1, overtimeMinutes: 3 })
      .move(PASS, MINUTE + over)
      .move(PASS, MINUTE + over)
    expect(club.scores()).toEqual([-7 + penalty, -7])
    const last = penalty ? { type: 'timePenalty', score: penalty, total: -7 + penalty } : { type: 'endPenalty' }
    expect(recordOf(club.game).turns.at(-1)).toMatchObject(last)
  })

  it('loses the game once overtime is used up, whatever the score', () => {
    const club = table({ clock: { minutes: 1, overtimeMinutes: 1 } })
      .move(run(2))
      .move(PASS)
    expect(enforceClock(club.game, { now: 2 * MINUTE - 1 })).toBe(club.game)
    expect(club.refusal(PASS, 2 * MINUTE)).toBe('outOfTime')
    club.game = enforceClock(club.game, { now: 2 * MINUTE })
    expect(club.state()).toMatchObject({ gameEnded: true, winners: [1] })
    expect(writeGcg(recordOf(club.game))).toContain(
      '(time) -0 4\n#note Lost on time, written as a time penalty of 0.\n',
    )
  })

  it('lets the rest of three play on, with their time whole', () => {
    const club = running({ minutes: 1 }, { players: 3 }).move(PASS)
    club.game = enforceClock(club.game, { now: 9 * MINUTE })
    expect(club.state()).toMatchObject({ gameEnded: false, playerToMove: 1, tilesRemaining: 26 })
    expect(club.clocks(9 * MINUTE)).toEqual([0, MINUTE, MINUTE])
    expect(club.refusal(PASS, 9 * MINUTE, 0)).toBe('resigned')
  })

  it('is enforced by a room with nobody there, which charges nobody while it is stopped', async () => {
    vi.useFakeTimers()
    const { room, events } = roomWith({ clock: { minutes: 1 } })
    for (const player of [0, 1].map((seat) => joinRoom(room, seat))) {
      await player.request('passMove')
      await player.leave()
    }
    await vi.advanceTimersByTimeAsync(MINUTE - 1)
    await room.setClockRunning(false)
    await vi.advanceTimersByTimeAsync(10 * MINUTE)
    await room.setClockRunning(true)
    expect(room.stateFor(null).gameEnded).toBe(false)
    await vi.advanceTimersByTimeAsync(1)
    expect(room.stateFor(null).winners).toEqual([1])
    expect(replay(stored(events)).game).toEqual(room.state.game)
  })
})
