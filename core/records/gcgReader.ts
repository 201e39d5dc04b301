import type { Seat } from '../game/game'
import { EXTRAS_NAME } from './extras'
import { readExtras, type Extras } from './extrasReader'
import { GcgError, quoted } from './gcgError'
import { distributionFor, NOTED_TURNS, STAND_IN_NOTE, TEXT_PRAGMAS, UNKNOWN_COUNT_NOTE } from './gcgFormat'
import { linesOf, type GcgLine } from './gcgLines'
import { createTileReader, type TileReader } from './gcgTiles'
import { createTurnReader } from './gcgTurns'
import { impliedRules } from './impliedRules'
import { MAX_MOVES, MAX_PLAYERS } from '../game/limits'
import { TOURNAMENT_RULES } from '../game/rules'
import {
  countBlanks,
  isEndOfGame,
  type GameRecord,
  type GameRecordInput,
  type RecordPlayer,
  type RecordTurn,
} from './record'
import { positionsOf } from './recordPositions'
import { BLANK_KEY, RACK_SIZE } from '../game/tiles'

/** Our first release wrote another player's exchange as a pass with this note. */
const EXCHANGE_AS_PASS_NOTE = 'Exchanged tiles.'

const START_OF_EXTRAS = new RegExp(`\\[${EXTRAS_NAME} (?=\\d+ \\{)`, 'g')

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
    const name = text.slice(nickname.length + 1)
    players[seat] = { nickname, name: name && !UNKNOWN_NAME.test(name) ? name : nickname }
  }
  return Array.from(players, (player, seat) => {
    if (player) return player
    throw new GcgError({ code: 'missingPlayer', facts: { number: seat + 1 } })
  })
}

/** The seats that have a line's nickname, and the rest of the line. */
function splitTurn({ text, refuse }: GcgLine, players: readonly NamedPlayer[]): [Seat[], string] {
  const [start, nickname = ''] = /^(\S+) ?: ?/.exec(text) ?? refuse('turnStart')
  const seatsBy = (spelling: (name: string) => string): Seat[] =>
    players.flatMap((player, seat) => (spelling(player.nickname) === spelling(nickname) ? seat : []))
  const exactly = seatsBy(String)
  const seats = exactly.length ? exactly : seatsBy((name) => name.toLowerCase())
  if (!seats.length) refuse('unknownNickname', { text: quoted(nickname) })
  return [seats, text.slice(start.length)]
}

/** Takes our extras off the end of a `#description`, and leaves the rest in its line. */
function takeExtras(line?: GcgLine): Extras | undefined {
  const start = line && [...line.text.matchAll(START_OF_EXTRAS)].at(-1)
  if (!start) return undefined
  const [written = '', ...below] = line.text.slice(start.index + start[0].length).split('\n')
  line.text = [line.text.slice(0, start.index).trim(), ...below].join('\n')
  return readExtras(written.replace(/\]$/, ''), TOURNAMENT_RULES) ?? line.refuse('badExtras')
}

function isOurNote({ kind, text }: GcgLine): boolean {
  const sentences = [STAND_IN_NOTE, UNKNOWN_COUNT_NOTE, ...NOTED_TURNS.map(({ note }) => note)]
  return kind === '#note' && (text === EXCHANGE_AS_PASS_NOTE || sentences.some((sentence) => text.endsWith(sentence)))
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
  const noted = NOTED_TURNS.find(({ writtenAs, note }) => turn.type === writtenAs && !turn.score && says(note))
  if (noted) read = { ...read, type: noted.type }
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
function markWholeRacks(record: GameRecordInput): void {
  const positions = positionsOf(record)
  record.turns.forEach((turn, index) => {
    const { rack, seat, type } = turn
    const held = positions[type === 'challengedOff' ? index + 1 : index]!.rackSizes[seat]
    const isWhole = rack.tiles.length === RACK_SIZE || rack.tiles.length === held || type === 'endBonus'
    if (rack.kind === 'partial' && (isWhole || (isEndOfGame(turn) && rack.tiles.length))) rack.kind = 'whole'
  })
}

/** A word that was typed in lower case would otherwise be read as blanks. */
function checkBlanks({ turns, tileSet }: GameRecordInput, turnLines: readonly GcgLine[]): void {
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
  const extras = takeExtras(lastOf('description'))
  const isTurkish = lines.some((line) => line.kind === '>' && /:.*[İı]/.test(line.text.slice(-100)))
  const tiles = createTileReader(extras?.tileSet?.language ?? (isTurkish ? 'tr' : 'en'))
  const players = readPlayers(lines)
  const { turns, preface } = readTurns(lines, players, tiles)
  players.forEach((player, seat) => {
    const own = lastOf(`rack${seat + 1}`)
    const [line, written = ''] = own ? [own, own.text] : [lastOf('description'), extras?.racks[seat]]
    const rack = line ? tiles.rack(written.slice(0, 100), RACK_SIZE, line.refuse) : []
    if (rack.length) player.rack = rack
  })

  const tileSet = tiles.settle(extras?.tileSet ?? (distribution || distributionFor(lastOf('lexicon')?.text)))
  const record: GameRecordInput = { players, turns, tileSet }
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
  return { ...record, rules: extras?.rules ?? impliedRules(record, lines.some(isOurNote)) }
}
