import { squareAt } from './board'
import type { Game, Move, Play, Seat } from './game'
import { notationOf, scoresByMove } from './history'
import { BLANK_KEY, compareLetters, keyOf, letterOf } from './tiles'
import type { Tile } from './types'
import type { UnseenLetter } from './unseen'

function bracketed(letter: string): string {
  return [...letter].length > 1 ? `[${letter}]` : letter
}

function rackText(keys: readonly string[]): string {
  return [...keys]
    .sort(compareLetters)
    .map((key) => (key === BLANK_KEY ? '?' : bracketed(key)))
    .join('')
}

function tilesText(tiles: readonly Tile[]): string {
  return rackText(tiles.map(keyOf))
}

function wordText({ squares, placements }: Play): string {
  const laid = new Map(placements.map(({ pos, tile }) => [squareAt(pos), tile]))
  return squares
    .map((square) => {
      const tile = laid.get(square)
      if (!tile) return '.'
      return bracketed(tile.type === 'blank' ? letterOf(tile).toLowerCase() : tile.letter)
    })
    .join('')
}

/** A nickname is one token, and tells its player from the others. */
function nicknamesOf(names: readonly string[]): string[] {
  const tokens = names.map((name) => name.replace(/[\s:]+/g, '_'))
  return tokens.map((token, seat) => (tokens.indexOf(token) === tokens.lastIndexOf(token) ? token : token + (seat + 1)))
}

function eventLine(nickname: string, fields: readonly string[], score: number, total: number): string {
  return [`>${nickname}:`, ...fields.filter(Boolean), (score < 0 ? '' : '+') + score, total].join(' ')
}

/** Of a rack that the client never saw, it knows the tiles that were played. */
function moveFields({ play, own }: Move): string[] {
  const rack = tilesText(own?.rack ?? play?.placements.map(({ tile }) => tile) ?? [])
  return play ? [rack, notationOf(play), wordText(play)] : [rack, `-${tilesText(own?.exchanged ?? [])}`]
}

function endLines(game: Game, nicknames: readonly string[], unseen: readonly UnseenLetter[] | null): string[] {
  const mine = game.rack.map(keyOf)
  const hidden = game.tilesRemaining
    ? []
    : (unseen ?? []).flatMap(({ letter, count }) => Array<string>(count).fill(letter))
  const last = game.moves.at(-1)
  const wentOut = last?.play ? last.seat : null
  const hiddenRacks = game.players.filter((_, seat) => seat !== wentOut && seat !== game.mySeat).length

  function tilesCounted(seat: Seat): string {
    if (seat === wentOut) return rackText([...mine, ...hidden])
    return rackText(seat === game.mySeat ? mine : hiddenRacks === 1 ? hidden : [])
  }

  return game.players.flatMap(({ endBonus, score }, seat) => {
    if (!endBonus) return []
    const tiles = tilesCounted(seat)
    return eventLine(nicknames[seat]!, [seat === wentOut ? '' : tiles, `(${tiles})`], endBonus, score)
  })
}

/** The game in the GCG format. `names` are the players' as shown, and `unseen` fills in the racks at the end. */
export function toGcg(game: Game, names: readonly string[], unseen: readonly UnseenLetter[] | null): string {
  const nicknames = nicknamesOf(names)
  const totals = scoresByMove(game)
  return [
    '#character-encoding UTF-8',
    ...names.map((name, seat) => `#player${seat + 1} ${nicknames[seat]} ${name.replace(/\s+/g, ' ')}`),
    ...game.moves.flatMap((move, index) => [
      eventLine(nicknames[move.seat]!, moveFields(move), move.score, totals[index]![move.seat]!),
      // The format has no way to write an exchange of an unknown number of tiles.
      ...(move.type === 'exchange' && !move.own?.exchanged ? ['#note Exchanged tiles.'] : []),
    ]),
    ...(game.ended ? endLines(game, nicknames, unseen) : []),
    '',
  ].join('\n')
}
