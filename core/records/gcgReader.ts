import type { Seat } from '../game/game'
import { GcgError, quoted } from './gcgError'
import { RESIGNATION_NOTE, STAND_IN_NOTE, TEXT_PRAGMAS, UNKNOWN_COUNT_NOTE } from './gcgFormat'
import { linesOf, type GcgLine } from './gcgLines'
import { createTileReader, type TileReader } from './gcgTiles'
import { createTurnReader } from './gcgTurns'
import { MAX_MOVES, MAX_PLAYERS } from '../game/limits'
import { TOURNAMENT_RULES } from '../game/rules'
import { countBlanks, isEndOfGame, type GameRecord, type RecordPlayer, type RecordTurn } from './record'
import { positionsOf } from './recordPositions'
import { BLANK_KEY, RACK_SIZE } from '../game/tiles'

/** Our first release wrote another player's exchange as a pass with this note. */
const EXCHANGE_AS_PASS_NOTE = 'Exchanged tiles.'

const UNKNOWN_NAME = /^(?:[?_*.–—-]+|[(<[]?(?:unknown|null|none|undefined|n\/a)[)>\]]?)$/i

type NamedPlayer = RecordPlayer & { nickname: string }

function readPlayers(lines: readonly GcgLine[]): NamedPlayer[] {
  const players: (NamedPlayer | undefined)[] = [undefined, undefined]
  for (const { kind, text, refuse } of lines.filter((line) => /^#player\d+$/.test(line.kind))) {
    const seat = Number(kind.slice('#player'.length)) - 1
    const nickname = text.split(' ', 1)[0]!
    if (seat < 0 || seat >= MAX_PLAYERS) refuse('playerNumber', { most: MAX_PLAYERS })
    if (players[seat]) refuse('repeatedPlayer', { pragma: kind })
    if (!nickname) refuse('noNickname')
    if (players.some((other) => other?.nickname === nickname)) refuse('sharedNickname', { text: quoted(nickname) })
    const name = text.slice(nickname.length + 1)
    players[seat] = { nickname, name: name && !UNKNOWN_NAME.test(name) ? name : nickname }
  }
  return Array.from(players, (player, seat) => {
    if (player) return player
    throw new GcgError({ code: 'missingPlayer', facts: { number: seat + 1 } })
  })
}

/** Whose turn a line is, and the rest of it. */
function splitTurn({ text, refuse }: GcgLine, players: readonly NamedPlayer[]): [Seat, string] {
  const [start, nickname] = /^(\S+) ?: ?/.exec(text) ?? refuse('turnStart')
  const exactly = players.findIndex((player) => player.nickname === nickname)
  const inAnyCase = players.flatMap((player, seat) =>
    player.nickname.toLowerCase() === nickname!.toLowerCase() ? seat : [],
  )
  if (exactly < 0 && inAnyCase.length !== 1) refuse('unknownNickname', { text: quoted(nickname!) })
  return [exactly < 0 ? inAnyCase[0]! : exactly, text.slice(start.length)]
}

function joined(...texts: (string | undefined)[]): string {
  return texts.filter(Boolean).join('\n')
}

/** Turns what our own notes say back into facts, and leaves the rest as the note. */
function withNote(turn: RecordTurn, written: string): RecordTurn {
  let note = written
  function says(sentence: string): boolean {
    const isSaid = note.endsWith(sentence)
    if (isSaid) note = note.slice(0, -sentence.length).trim()
    return isSaid
  }

  let read = turn
  if (says(STAND_IN_NOTE)) {
    read = turn.type === 'endBonus' ? { ...turn, tiles: [] } : { ...turn, rack: { ...turn.rack, kind: 'standIn' } }
  }
  const isExchange =
    turn.type === 'exchange'
      ? says(UNKNOWN_COUNT_NOTE)
      : turn.type === 'pass' && note === EXCHANGE_AS_PASS_NOTE && says(EXCHANGE_AS_PASS_NOTE)
  if (isExchange) read = { ...read, type: 'exchange', tiles: [], count: null }
  if (turn.type === 'timePenalty' && !turn.score && says(RESIGNATION_NOTE)) read = { ...read, type: 'resign' }
  return note ? { ...read, note } : read
}

/** The turns with their notes, and any note that comes before the first. */
function readTurns(
  lines: readonly GcgLine[],
  players: readonly NamedPlayer[],
  tiles: TileReader,
): { turns: RecordTurn[]; preface: string } {
  const readTurn = createTurnReader(tiles)
  const turns: RecordTurn[] = []
  const notes: string[][] = [[]]
  for (const line of lines) {
    if (line.kind === '#note' && line.text) notes.at(-1)!.push(line.text.trim())
    if (line.kind !== '>') continue
    if (turns.length === MAX_MOVES) line.refuse('tooManyTurns', { most: MAX_MOVES })
    turns.push(readTurn(...splitTurn(line, players), line.refuse))
    notes.push([])
  }
  return { turns: turns.map((turn, at) => withNote(turn, notes[at + 1]!.join('\n'))), preface: notes[0]!.join('\n') }
}

/** A rack is whole when it has as many tiles as its player must have held. */
function markWholeRacks(record: GameRecord): void {
  const positions = positionsOf(record)
  record.turns.forEach((turn, index) => {
    const { rack, seat, type } = turn
    const held = positions[type === 'challengedOff' ? index + 1 : index]!.rackSizes[seat]
    const isWhole = rack.tiles.length === RACK_SIZE || rack.tiles.length === held || type === 'endBonus'
    if (rack.kind === 'partial' && (isWhole || (isEndOfGame(turn) && rack.tiles.length))) rack.kind = 'whole'
  })
}

/** A word that was typed in lower case would otherwise be read as blanks. */
function checkBlanks({ turns, tileSet }: GameRecord, turnLines: readonly GcgLine[]): void {
  const most = tileSet.counts?.[BLANK_KEY] ?? Infinity
  let count = 0
  turns.forEach((turn, index) => {
    if (!('play' in turn)) return
    const blanks = countBlanks(turn.play)
    count += turn.type === 'boardMove' ? blanks : -blanks
    if (count > most) turnLines[index]!.refuse('tooManyBlanks', { count, most })
  })
}

/** Reads the text of a `.gcg` file. Throws a `GcgError`, which names the line and the cause, for any other text. */
export function readGcg(text: string): GameRecord {
  const lines = linesOf(text)
  const lastOf = (name: string): GcgLine | undefined => lines.findLast(({ kind }) => kind === `#${name}`)
  const distribution = lastOf('tile-distribution')?.text
  const isTurkish = lines.some((line) => line.kind === '>' && /:.*[İı]/.test(line.text.slice(-100)))
  const tiles = createTileReader(isTurkish ? 'tr' : 'en')
  const players = readPlayers(lines)
  const { turns, preface } = readTurns(lines, players, tiles)
  players.forEach((player, seat) => {
    const line = lastOf(`rack${seat + 1}`)
    const rack = line ? tiles.rack(line.text.slice(0, 100), RACK_SIZE, line.refuse) : []
    if (rack.length) player.rack = rack
  })

  const record: GameRecord = {
    players,
    turns,
    tileSet: tiles.settle(distribution, lastOf('lexicon')?.text),
    rules: TOURNAMENT_RULES,
  }
  if (distribution) record.distribution = distribution
  for (const name of TEXT_PRAGMAS) {
    const value = joined(lastOf(name)?.text, name === 'description' ? preface : '')
      .replaceAll('\n', ' ')
      .trim()
    if (value) record[name] = value
  }
  checkBlanks(
    record,
    lines.filter(({ kind }) => kind === '>'),
  )
  markWholeRacks(record)
  return record
}
