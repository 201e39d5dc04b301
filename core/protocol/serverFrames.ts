// A server's frames, as it writes them. `decode.ts` reads them.
import type { ScoredMove, Seat } from '../game/game'
import type { Move } from '../game/move'
import { changedRules, hasChallenges, type Rules } from '../game/rules'
import { sum } from '../game/scoring'
import { seatToMoveAfter } from '../game/turnOrder'
import type { PlayerClock, Tile } from '../game/types'
import { wirePlacement, wireTile } from './encode'
import type { Frame } from './messages'

/** A game's moves and scores. */
export interface ScoredGame {
  rules: Rules
  turns: readonly ScoredMove[]
  scores: readonly number[]
  /** `null` until the game ends, and then included in `scores`. */
  endBonuses: readonly number[] | null
}

/** What a connection is told as it opens, beside the moves and scores. An observer has no seat and no rack. */
export interface ConnectionDetails {
  players: readonly { name: string; connected: boolean; lastSeen: number | null }[]
  seat: Seat | null
  rack: readonly Tile[] | null
  toMove: Seat
  tilesRemaining: number
  clocks?: readonly PlayerClock[]
  lastPlayWentOut?: boolean
}

export interface WordMeaning {
  partOfSpeech: string
  definition: string
  example: string | null
}

interface Lookup {
  word: string
  playable?: boolean
  definitions: readonly WordMeaning[]
  at: number
}

interface WirePlayer {
  name: string
  score: number
  endBonus: number
}

function wireTime(time: number): string {
  return new Date(time).toISOString()
}

function wirePlayers(names: string[], scores: readonly number[], bonuses: readonly number[] | null): WirePlayer[] {
  return names.map((name, seat) => ({ name, score: scores[seat]!, endBonus: bonuses?.[seat] ?? 0 }))
}

/** A game's last move comes only in this frame, numbered like the one before and scored without its 50 points. */
function finishFrame(game: ScoredGame, names: string[]): Frame {
  const { type, seat, play, words, count } = game.turns.at(-1)!
  return {
    command: 'gameFinished',
    payload: {
      moveNumber: game.turns.length,
      placed: play ? play.placements.map(wirePlacement) : null,
      ...(type === 'resign' && { resigned: seat + 1 }),
      ...(count && { count }),
      summary: {
        type: 'gameEnd',
        players: wirePlayers(names, game.scores, game.endBonuses),
        lastMoveScore: play ? sum(words.map(({ score }) => score)) : null,
        wordsMade: words,
      },
    },
  }
}

/** A game with challenges or clocks may end without a move, so `initialise` tells of its end and `gameFinished` does not. */
export function endsByInitialise({ rules }: ScoredGame): boolean {
  return hasChallenges(rules) || !!rules.clock
}

export function turnFrame(game: ScoredGame, index: number, names: string[], clocks?: readonly PlayerClock[]): Frame {
  if (game.endBonuses && index === game.turns.length - 1 && !endsByInitialise(game)) return finishFrame(game, names)
  const { type, seat, play, score, words, scores, tilesRemaining, count, unknownWords } = game.turns[index]!
  const nowPlaying = seatToMoveAfter(game.turns.slice(0, index + 1), names.length) + 1
  const next = { moveNumber: index + 2, nowPlaying, ...(clocks && { clocks }) }
  if (type === 'resign') {
    return { command: 'playerResignMove', payload: { ...next, resigned: seat + 1, tilesRemaining, summary: { type } } }
  }
  if (type === 'pass' || type === 'exchange') {
    const command = type === 'pass' ? 'playerPassMove' : 'playerExchangeMove'
    return { command, payload: { ...next, ...(count && { count }), summary: { type } } }
  }
  if (!play) {
    return {
      command: 'ruling',
      payload: { ...next, type, player: seat + 1, score, words: unknownWords, tilesRemaining },
    }
  }
  return {
    command: 'playerBoardMove',
    payload: {
      ...next,
      placed: play.placements.map(wirePlacement),
      players: wirePlayers(names, scores, null),
      tilesRemaining,
      summary: {
        type: 'board',
        overallScore: score,
        direction: play.direction === 'across' ? 'horizontal' : 'vertical',
        placed: play.placements.map(({ pos }) => pos),
        wordsMade: words,
      },
    },
  }
}

export function chatFrame(player: string, { message, at }: { message: string; at: number }, index: number): Frame {
  return { command: 'playerChat', payload: { player, message, when: wireTime(at), messageNumber: index + 1 } }
}

/** The real server numbers a definition from 2 when it is live, and from 1 when it is replayed. */
export function definitionFrame(
  { word, playable, definitions, at }: Lookup,
  index: number,
  delivery: 'live' | 'replayed',
): Frame {
  const definitionNumber = delivery === 'live' ? index + 2 : index + 1
  return { command: 'wordDefinitions', payload: { word, when: wireTime(at), definitionNumber, playable, definitions } }
}

export function presenceFrame(command: 'playerConnect' | 'playerDisconnect', seat: number, at: number): Frame {
  return { command, payload: { playerNumber: seat + 1, when: wireTime(at) } }
}

export function errorFrame(error: string): Frame {
  return { command: 'error', payload: { error } }
}

/** The answer to whoever made a move. `rack` is theirs after it. */
export function moveReply(type: Move['type'], rack: readonly Tile[]): Frame {
  if (type !== 'boardMove' && type !== 'exchange') return { command: `${type}MoveSuccess`, payload: {} }
  return {
    command: type === 'exchange' ? 'exchangeMoveSuccess' : 'boardMoveSuccess',
    payload: { rack: rack.map(wireTile) },
  }
}

export function scoreReply(potentialScore: number): Frame {
  return { command: 'potentialScore', payload: { potentialScore } }
}

export const CHAT_REPLY: Frame = { command: 'chatSuccess', payload: {} }
export const DEFINITION_REPLY: Frame = { command: 'askDefinitionSuccess', payload: {} }
export const NO_NOTIFICATIONS: Frame = { command: 'initialNotifications', payload: [] }

export function initialiseFrame(
  game: ScoredGame,
  { players, seat, rack, toMove, tilesRemaining, clocks, lastPlayWentOut }: ConnectionDetails,
): Frame {
  const names = players.map(({ name }) => name)
  const placeholders = players.map((_, index) => `player${index + 1}`)
  return {
    command: 'initialise',
    payload: {
      appVersion: 1,
      rules: changedRules(game.rules),
      ...(clocks && { clocks }),
      ...(lastPlayWentOut && { lastPlayWentOut }),
      ...(game.endBonuses && endsByInitialise(game) && { gameEnded: true }),
      moveCommands: game.turns.map((_, index) => turnFrame(game, index, placeholders)),
      rack: rack && rack.map(wireTile),
      players: wirePlayers(names, game.scores, game.endBonuses),
      playerNumber: seat === null ? null : seat + 1,
      playerMove: toMove + 1,
      tilesRemaining,
      connectionStatuses: players.map(({ connected, lastSeen }, index) => ({
        playerNumber: index + 1,
        active: connected,
        lastSeen: lastSeen === null ? null : wireTime(lastSeen),
      })),
    },
  }
}
