import { wirePlacement, wireTile } from '../../core/protocol/encode'
import { seatToMove, type Match } from '../rules/referee'
import { sum } from '../rules/scoring'
import type { RoomState } from './roomState'

export interface Frame {
  command: string
  payload: unknown
}

interface WirePlayer {
  name: string
  score: number
  endBonus: number
}

/** How many chat messages and definitions a client already has. */
export interface Since {
  chat: number
  definitions: number
}

function wireTime(time: number): string {
  return new Date(time).toISOString()
}

function wirePlayers(names: string[], scores: readonly number[], bonuses: readonly number[] | null): WirePlayer[] {
  return names.map((name, seat) => ({ name, score: scores[seat]!, endBonus: bonuses?.[seat] ?? 0 }))
}

function namesOf(table: RoomState): string[] {
  return table.seats.map(({ name }) => name)
}

/** A game's last move comes only in this frame, numbered like the one before and scored without its 50 points. */
function finishFrame(game: Match, names: string[]): Frame {
  const { action } = game.turns.at(-1)!
  const play = action.type === 'play' ? action : null
  return {
    command: 'gameFinished',
    payload: {
      moveNumber: game.turns.length,
      placed: play && play.placements.map(wirePlacement),
      summary: {
        type: 'gameEnd',
        players: wirePlayers(names, game.scores, game.endBonuses),
        lastMoveScore: play && sum(play.score.words.map(({ score }) => score)),
        wordsMade: play?.score.words ?? [],
      },
    },
  }
}

function turnFrame(game: Match, index: number, names: string[]): Frame {
  if (game.endBonuses && index === game.turns.length - 1) return finishFrame(game, names)
  const { action, scores, tilesRemaining } = game.turns[index]!
  const next = { moveNumber: index + 2, nowPlaying: ((index + 1) % names.length) + 1 }
  if (action.type !== 'play') {
    const command = action.type === 'pass' ? 'playerPassMove' : 'playerExchangeMove'
    return { command, payload: { ...next, summary: { type: action.type } } }
  }
  return {
    command: 'playerBoardMove',
    payload: {
      ...next,
      placed: action.placements.map(wirePlacement),
      players: wirePlayers(names, scores, null),
      tilesRemaining,
      summary: {
        type: 'board',
        overallScore: action.score.total,
        direction: action.direction === 'across' ? 'horizontal' : 'vertical',
        placed: action.placements.map(({ pos }) => pos),
        wordsMade: action.score.words,
      },
    },
  }
}

export function lastTurnFrame(table: RoomState): Frame {
  return turnFrame(table.game, table.game.turns.length - 1, namesOf(table))
}

export function chatFrame(table: RoomState, index: number): Frame {
  const { seat, message, at } = table.chat[index]!
  const payload = { player: table.seats[seat]!.name, message, when: wireTime(at), messageNumber: index + 1 }
  return { command: 'playerChat', payload }
}

/** The real server numbers a definition from 1 when it is live, and from 0 when it is replayed. */
export function definitionFrame(table: RoomState, index: number, delivery: 'live' | 'replayed'): Frame {
  const { word, playable, definitions, at } = table.definitions[index]!
  const definitionNumber = delivery === 'live' ? index + 1 : index
  return { command: 'wordDefinitions', payload: { word, when: wireTime(at), definitionNumber, playable, definitions } }
}

export function presenceFrame(command: 'playerConnect' | 'playerDisconnect', seat: number, at: number): Frame {
  return { command, payload: { playerNumber: seat + 1, when: wireTime(at) } }
}

export function errorFrame(error: string): Frame {
  return { command: 'error', payload: { error } }
}

export function initialiseFrame(table: RoomState, seat: number | null, connected: readonly boolean[]): Frame {
  const { game } = table
  const placeholders = table.seats.map((_, index) => `player${index + 1}`)
  return {
    command: 'initialise',
    payload: {
      appVersion: 1,
      moveCommands: game.turns.map((_, index) => turnFrame(game, index, placeholders)),
      rack: seat === null ? null : game.racks[seat]!.map(wireTile),
      players: wirePlayers(namesOf(table), game.scores, game.endBonuses),
      playerNumber: seat === null ? null : seat + 1,
      playerMove: seatToMove(game) + 1,
      tilesRemaining: game.bag.length,
      connectionStatuses: table.lastSeen.map((lastSeen, index) => ({
        playerNumber: index + 1,
        active: connected[index],
        lastSeen: lastSeen === null ? null : wireTime(lastSeen),
      })),
    },
  }
}

/** All that a new connection is sent before anything else. */
export function welcomeFrames(
  table: RoomState,
  seat: number | null,
  connected: readonly boolean[],
  since: Since,
): Frame[] {
  return [
    ...(seat === null ? [] : [{ command: 'initialNotifications', payload: [] }]),
    // The real server reports the newcomer as absent, even with another tab open. Their `playerConnect` follows.
    initialiseFrame(table, seat, seat === null ? connected : connected.with(seat, false)),
    ...[...table.definitions.keys()].slice(since.definitions).map((index) => definitionFrame(table, index, 'replayed')),
    ...[...table.chat.keys()].slice(since.chat).map((index) => chatFrame(table, index)),
  ]
}
