import { squareAt } from '../game/board'
import type { Play } from '../game/game'
import { changedRules, TOURNAMENT_RULES } from '../game/rules'
import { seatToMoveAfter } from '../game/turnOrder'
import { EXTRAS_NAME, extrasText } from './extras'
import {
  DEFAULT_DISTRIBUTION,
  distributionFor,
  distributionOf,
  NOTED_TURNS,
  STAND_IN_NOTE,
  TEXT_PRAGMAS,
  UNKNOWN_COUNT_NOTE,
} from './gcgFormat'
import { notationOf } from '../game/history'
import { plainLine } from '../game/plainLine'
import {
  withWholeRules,
  type GameRecord,
  type GameRecordInput,
  type RecordPlayer,
  type RecordRack,
  type RecordTurn,
} from './record'
import { racksToWrite } from './recordRacks'
import { BLANK_KEY, compareLetters, keyOf, letterOf } from '../game/tiles'
import type { Tile } from '../game/types'

export function bracketed(letter: string): string {
  return [...letter].length > 1 ? `[${letter}]` : letter
}

function tilesText(tiles: readonly Tile[] = []): string {
  return tiles
    .map(keyOf)
    .sort(compareLetters)
    .map((key) => (key === BLANK_KEY ? '?' : bracketed(key)))
    .join('')
}

function wordText({ squares, placements }: Play, language: string): string {
  return squares
    .map((square) => {
      const tile = placements.find(({ pos }) => squareAt(pos) === square)?.tile
      if (!tile) return '.'
      return bracketed(tile.type === 'blank' ? letterOf(tile).toLocaleLowerCase(language) : tile.letter)
    })
    .join('')
}

/** Without what cannot be seen, or would join the `>` before it. */
function oneWord(name: string): string {
  return plainLine(name.replace(/\p{Default_Ignorable_Code_Point}/gu, ''))
    .replace(/^[>\p{M} ]+/u, '')
    .replace(/[ :]+/g, '_')
}

/** A nickname is one word, and tells its player from the others. */
function nicknamesOf(players: readonly RecordPlayer[]): string[] {
  const nicknames = players.map(({ name, nickname }) => oneWord(nickname || name) || 'player')
  const isShared = nicknames.map((nickname) => nicknames.indexOf(nickname) !== nicknames.lastIndexOf(nickname))
  isShared.forEach((needsNumber, seat) => {
    if (!needsNumber) return
    let numbered = nicknames[seat]! + (seat + 1)
    while (nicknames.includes(numbered)) numbered += '_'
    nicknames[seat] = numbered
  })
  return nicknames
}

/** The fields between the nickname and the total. A loss has its minus sign even at 0, as the sign tells its kind. */
function fieldsOf(turn: RecordTurn, rack: string, language: string): string[] {
  const gain = (turn.score < 0 ? '' : '+') + turn.score
  const loss = `-${Math.abs(turn.score)}`
  switch (turn.type) {
    case 'boardMove':
      return [rack, notationOf(turn.play), wordText(turn.play, language), gain]
    case 'exchange':
      return [rack, `-${tilesText(turn.tiles) || (turn.count ?? 1) || ''}`, gain]
    case 'pass':
    case 'lostChallenge':
      return [rack, '-', gain]
    case 'challengedOff':
      return [rack, '--', loss]
    case 'challengeBonus':
      return [rack, '(challenge)', gain]
    case 'timePenalty':
    case 'resign':
    case 'timeOut':
      return [rack, '(time)', loss]
    case 'endBonus':
      return [`(${tilesText(turn.tiles) || rack})`, gain]
    case 'endPenalty':
      return [rack, `(${rack})`, loss]
  }
}

function noteLines(turn: RecordTurn, rack: RecordRack): string[] {
  const filledIn = [
    turn.type === 'exchange' && turn.count === null ? UNKNOWN_COUNT_NOTE : '',
    NOTED_TURNS.find(({ type }) => type === turn.type)?.note,
    rack.kind === 'standIn' ? STAND_IN_NOTE : '',
  ]
  return (
    [...(turn.note ?? '').split(/[\r\n]/), filledIn.filter(Boolean).join(' ')]
      .map(plainLine)
      .filter(Boolean)
      // A note runs on by itself, except over a line that looks like a pragma or a turn.
      .map((line, index) => (index && /^[^#>]/.test(line) ? line : `#note ${line}`))
  )
}

function pragma(name: string, value?: string): string[] {
  return plainLine(value) ? [`#${name} ${plainLine(value)}`] : []
}

/** Macondo wants two words: who gave the id, and the id. */
function withAuthority(id: string): string {
  return /^\S+$/.test(id) ? `unknown ${id}` : id
}

/** A known set goes by its own name. The default needs none, unless the lexicon suggests another set. */
function distributionToWrite({ tileSet, distribution: given, lexicon }: GameRecord): string | undefined {
  const own = distributionOf(tileSet)
  if (given) return own ?? given
  return own === DEFAULT_DISTRIBUTION && (distributionFor(lexicon) ?? own) === own ? undefined : own
}

/** The text of a `.gcg` file, to be saved as UTF-8. */
export function writeGcg(given: GameRecordInput): string {
  const record = withWholeRules(given)
  const { players, turns, tileSet, rules } = record
  const nicknames = nicknamesOf(players)
  const racks = racksToWrite(record)
  // MAGPIE refuses a `#rack` for any but the player to move, so the others go with the extras.
  const toMove = seatToMoveAfter(turns, players.length)
  const waitingRacks = players.map(({ rack }, seat) => (seat === toMove ? '' : tilesText(rack)))
  const extras = extrasText(changedRules(rules, TOURNAMENT_RULES), tileSet, waitingRacks)
  const description = `${record.description ?? ''} [${EXTRAS_NAME} ${extras}]`
  const texts = { ...record, description, id: withAuthority(plainLine(record.id)) }
  return [
    '#character-encoding UTF-8',
    ...players.flatMap(({ name }, seat) =>
      pragma(`player${seat + 1}`, `${nicknames[seat]} ${plainLine(name) || nicknames[seat]}`),
    ),
    ...TEXT_PRAGMAS.flatMap((name) => pragma(name, texts[name])),
    ...pragma('tile-distribution', distributionToWrite(record)),
    ...turns.flatMap((turn, index) => {
      const fields = fieldsOf(turn, tilesText(racks[index]!.tiles), tileSet.language).filter(Boolean)
      return [`>${nicknames[turn.seat]}: ${fields.join(' ')} ${turn.total}`, ...noteLines(turn, racks[index]!)]
    }),
    ...pragma(`rack${toMove + 1}`, tilesText(players[toMove]?.rack)),
    '',
  ].join('\n')
}
