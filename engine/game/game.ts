// The referee and the computer, for a host that keeps its games itself.
import * as v from 'valibot'
import { MAX_PLAYERS, MIN_PLAYERS } from '../../core/game/limits'
import type { Move } from '../../core/game/move'
import { changedRules, type Rules, type RulesInput } from '../../core/game/rules'
import { rulesSchema } from '../../core/game/rulesSchema'
import { badInput, checked, integer, keyword, list, onlyFields, orElse } from '../../core/game/schema'
import type { LetterTable } from '../../core/game/tiles'
import type { GameState } from '../../core/game/gameState'
import type { Language } from '../../core/languages/languages'
import {
  isSameTileSet,
  nameOfTileSet,
  readGameTiles,
  tileSetOfGame,
  type TileSetInput,
} from '../../core/languages/tileSetSchema'
import type { GameRecord } from '../../core/records/record'
import { LEVELS, type Level } from '../choices'
import { answerToLastPlay } from '../computer/challenges'
import { situationOf } from '../computer/situation'
import * as computer from '../computer/strategy'
import { NameSchema, seatNames } from '../room/names'
import { bagWithReturned, shuffledBag, tileOf } from '../rules/bag'
import * as clock from '../rules/clock'
import { deal, seatToMove, type Reshuffle } from '../rules/match'
import { secureRandom, seededRandom, shuffled, type Random } from '../rules/random'
import * as referee from '../rules/referee'
import { Refusal } from '../rules/refusal'
import { checkPlayable } from '../words/alphabetLimit'
import type { Lexicon } from '../words/lexicon'
import { languageSchema } from './language'
import { recordOfMatch, stateOfMatch } from './matchViews'
import { checkMoveCount, readMove } from './readMove'
import { refusalIn } from './refusals'
import { GAME_VERSION, readGame, readWholeGame, writeGame, type Game } from './storedGame'

export interface TimeOptions {
  /** In milliseconds since the Unix epoch. `Date.now()` by default. */
  now?: number | null
}

export interface NewGameOptions extends TimeOptions {
  /** Gives the tiles, and the language of refusals. With a `tileSet` it may be left out. */
  language?: Language | null
  tileSet?: TileSetInput | null
  rules?: RulesInput | null
  /** Two to four, in the order of play. */
  names: readonly (string | null)[]
  /** A whole number, for tests: with it, the same moves always draw the same tiles. */
  seed?: number | null
}

const timeEntries = { now: orElse(integer(0), null) }
const timeSchema = onlyFields(timeEntries)
const optionsSchema = onlyFields({
  ...timeEntries,
  language: orElse(languageSchema, null),
  tileSet: v.optional(v.unknown()),
  rules: rulesSchema,
  names: list(orElse(NameSchema, ''), MAX_PLAYERS, MIN_PLAYERS),
  seed: orElse(integer(), undefined),
})
const seatSchema = integer(0)
const levelSchema = keyword(LEVELS)

/** A seeded game has a sequence for each move, so that it need not store how far along one it is. */
function randomFor({ seed, turns = [] }: Game): Random {
  return seed === undefined ? secureRandom : seededRandom(seed ^ Math.imul(turns.length + 1, 0x85ebca6b))
}

function timeIn(options?: TimeOptions | null): number {
  return (options && checked('options', timeSchema, options).now) ?? Date.now()
}

function seatIn({ names }: Game, input: unknown): number | undefined {
  const { success, output } = v.safeParse(seatSchema, input)
  return success && output < names.length ? output : undefined
}

function checkWords(game: Game, words: Lexicon): void {
  if (!words?.graph) throw badInput('words', 'must be what `await loadWords(language)` gives')
  const sets = [words.tileSet, tileSetOfGame(game)] as const
  if (isSameTileSet(...sets)) return
  const [given, needed] = sets.map((set) => (nameOfTileSet(set) ? `"${set.language}"` : 'a set of your own'))
  throw badInput('words', `are for ${given}, and the game is in ${needed}`)
}

/** Shuffles and deals. Seat 0 plays first. */
export function newGame(options: NewGameOptions): Game {
  const { names: given, seed, rules, ...chosen } = checked('options', optionsSchema, options)
  const now = chosen.now ?? Date.now()
  const tiles = readGameTiles(chosen.language, chosen.tileSet)
  const names = seatNames(tiles.language, Array(given.length).fill('human'), given)
  const tileSet = checkPlayable(tileSetOfGame(tiles))
  const changed = changedRules(rules)
  const keys = shuffledBag(tileSet, seed === undefined ? secureRandom : seededRandom(seed))
  const bag = keys.map((key) => tileOf(tileSet, key))
  const heading = {
    version: GAME_VERSION,
    ...tiles,
    names,
    ...(Object.keys(changed).length && { rules: changed }),
    ...(seed === undefined ? { dealtAt: now } : { seed }),
  }
  return writeGame(heading, deal(bag, names.length, rules, now))
}

/** The game after a seat's move, which may be anything that a stranger sent. Throws a `Refusal` that says why not. */
export function makeMove(game: Game, seat: number, move: Move, words: Lexicon, options?: TimeOptions | null): Game {
  const match = readGame(game)
  const now = timeIn(options)
  checkWords(game, words)
  const mover = seatIn(game, seat)
  if (mover === undefined) throw refusalIn(game.language, 'notAPlayer')
  try {
    const read = readMove(move, tileSetOfGame(game))
    checkMoveCount(move, match.turns.length)
    const random = randomFor(game)
    const reshuffle: Reshuffle = (bag, returned) =>
      read.type === 'exchange' ? bagWithReturned(bag, returned, random) : shuffled([...bag, ...returned], random)
    return writeGame(game, referee.makeMove(match, mover, read, words, reshuffle, now))
  } catch (error) {
    throw error instanceof Refusal && error.code ? refusalIn(game.language, error.code, error.details) : error
  }
}

/** When the player to move loses on time, or `null` while no clock is running. */
export function deadlineOf(game: Game): number | null {
  return clock.deadlineOf(readGame(game))
}

/** The game after the player to move has lost on time, or the same game if they have not. */
export function enforceClock(game: Game, options?: TimeOptions | null): Game {
  const [match, now] = [readGame(game), timeIn(options)]
  if (!referee.isPastDeadline(match, now)) return game
  const reshuffle: Reshuffle = (bag, returned) => shuffled([...bag, ...returned], randomFor(game))
  return writeGame(game, referee.loseOnTime(match, reshuffle, now))
}

/** What a seat may see, or with `null` a watcher: no other rack, and only the size of the bag. */
export function stateFor(
  game: Game,
  seat: number | null,
  options?: TimeOptions | null,
): GameState & { rules: Rules; tileValues: LetterTable } {
  const match = readGame(game)
  const viewer = seat === null ? null : seatIn(game, seat)
  if (viewer === undefined) throw badInput('seat', `must be 0 to ${game.names.length - 1}, or null for a watcher`)
  const players = game.names.map((name) => ({ name, connected: true }))
  const tileValues = { ...tileSetOfGame(game).values }
  return Object.assign(
    stateOfMatch(match, viewer, players, timeIn(options)),
    { tileValues },
    game.dealtAt && { dealtAt: game.dealtAt },
  )
}

/** The computer's move for whoever is to play, from what that seat may see. */
export function chooseMove(game: Game, level: Level, words: Lexicon): Move {
  const match = readGame(game)
  checkWords(game, words)
  if (match.endBonuses) throw refusalIn(game.language, 'gameOver')
  const checkedLevel = checked('level', levelSchema, level)
  const answer = answerToLastPlay(match, words)
  if (answer) return answer
  const situation = situationOf(match, seatToMove(match))
  // The search draws too many numbers to ask the system for each.
  const random = seededRandom(randomFor(game)() * 2 ** 32)
  return computer.chooseMove(situation, checkedLevel, words, random)
}

/** The moves so far, for `writeGcg`. It shows every rack, so keep it from the players until the game ends. */
export function recordOf(game: Game): GameRecord {
  return recordOfMatch(readWholeGame(game), game.names, tileSetOfGame(game))
}
