// Frames and states for tests, in the real server's form.
import { ENGLISH_TILES, SPANISH_TILES } from '../../../core/languages/tileSets'
import { readTranscript } from '../../fixtures/transcripts'

const VALUES = { ...SPANISH_TILES.values, ...ENGLISH_TILES.values }
export const NAMES = ['north', 'south', 'east', 'west']
export const WHEN = '2026-03-01T10:00:00Z'

/** 'CAT_' or ['CH', 'A']. */
export function wireTiles(letters, values = VALUES) {
  return [...letters].map((letter) => ({ letter, value: values[letter] ?? 0 }))
}

export function positionOf(square) {
  return { x: square.charCodeAt(0) - 64, y: Number(square.slice(1)) }
}

export function squareOf({ x, y }) {
  return String.fromCharCode(64 + x) + y
}

export function players(scores, names = NAMES) {
  return scores.map((score, seat) => ({ name: names[seat], score, endBonus: 0 }))
}

/** The move at `index`, from 0, of a two-player game: `word` laid across from `square`. */
export function boardMove(index, square, word, score = 10) {
  const { x, y } = positionOf(square)
  const placed = wireTiles(word).map((tile, offset) => ({ pos: { x: x + offset, y }, tile }))
  return {
    command: 'playerBoardMove',
    payload: {
      moveNumber: index + 2,
      nowPlaying: ((index + 1) % 2) + 1,
      placed,
      summary: { type: 'board', overallScore: score, wordsMade: [{ word, score }] },
      players: players([score, 0]),
      tilesRemaining: 80,
    },
  }
}

export function passMove(index) {
  const payload = { moveNumber: index + 2, nowPlaying: ((index + 1) % 2) + 1, summary: { type: 'pass' } }
  return { command: 'playerPassMove', payload }
}

const secondsOn = (seconds) => new Date(Date.parse(WHEN) + seconds * 1000).toISOString()

/** Message 3 is sent 3 s after `WHEN`. */
export function chat(messageNumber, message, player = 'south') {
  return { command: 'playerChat', payload: { player, message, messageNumber, when: secondsOn(messageNumber) } }
}

export function definitions(definitionNumber, word, meanings, seconds) {
  const found = meanings.map((definition) => ({ partOfSpeech: 'noun', definition, example: null }))
  return {
    command: 'wordDefinitions',
    payload: { word, definitionNumber, definitions: found, when: secondsOn(seconds) },
  }
}

/** A two-player game seen from seat 1. By default HELLO is on H8 to L8, and it is that player's turn. */
export function initialise({ rack = 'CATSER_', moves = [boardMove(0, 'H8', 'HELLO'), passMove(1)], ...payload } = {}) {
  return {
    command: 'initialise',
    payload: {
      moveCommands: moves,
      rack: rack && wireTiles(rack),
      players: players([10, 0]),
      playerNumber: 1,
      playerMove: (moves.length % 2) + 1,
      tilesRemaining: 81,
      connectionStatuses: [{ playerNumber: 2, active: true, lastSeen: null }],
      appVersion: 1,
      ...payload,
    },
  }
}

/** What the real server's page passes before its socket has said anything. */
export function emptyState(names = ['north', 'south']) {
  return {
    myPlayerNumber: 1,
    playerToMove: 1,
    players: names.map((name) => ({ name, score: 0, endBonus: null, connected: false, lastSeen: null })),
    moveHistory: [],
    tilesRemaining: 86,
    potentialScore: null,
    lastMoveReceived: 0,
    chatMessages: [],
    lastChatMessageReceived: 0,
    lastDefinitionReceived: 0,
    rack: [],
    placedTiles: [],
    gameEnded: false,
  }
}

/** A transcript's game after `count` moves, or at its end, as an `initialise` frame with the view's options. */
export function transcriptAt(name, count = Infinity) {
  const { lines, seat, tileValues, players: names } = readTranscript(name)
  const whole = lines.findLast((line) => line.receive?.command === 'initialise').receive
  const moves = whole.payload.moveCommands
  const options = { tileValues, tileCounts: 'CH' in tileValues ? SPANISH_TILES.counts : undefined }
  const expected = lines.findLast((line) => line.expect?.history.length === Math.min(count, moves.length)).expect
  if (count >= moves.length) return { frame: whole, options, moves, expected }
  const frame = initialise({
    moves: moves.slice(0, count),
    rack: null,
    players: players(expected.scores, names),
    playerNumber: seat,
    playerMove: expected.toMove,
    tilesRemaining: expected.tilesRemaining,
  })
  frame.payload.rack = seat && wireTiles(expected.rack, tileValues)
  return { frame, options, moves, expected }
}
