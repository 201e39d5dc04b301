import { TILE_SETS } from '../../engine/rules/languages'
import type { Match } from '../../engine/rules/referee'
import { tileOf } from '../../engine/rules/bag'
import type { GameEvent } from '../../engine/room/events'
import { replay, withEvent } from '../../engine/room/roomState'
import { BOARD_LAYOUT, runThrough, squareAt } from '../../layers/wordify/core/board'
import type { Move } from '../../layers/wordify/core/game'
import { writeGcg } from '../../layers/wordify/core/gcgWriter'
import { recordOfGame } from '../../layers/wordify/core/recordOfGame'
import type { Tile } from '../../layers/wordify/core/types'
import { Unavailable } from './unavailable'

function moveBetween(before: Match, after: Match, seat: number, exchanged?: Tile[]): Move {
  const { action } = after.turns.at(-1)!
  const own = { rack: before.racks[seat]!, exchanged }
  if (action.type !== 'play') return { type: action.type, seat, score: 0, words: [], own }
  const { placements, direction, score } = action
  const squares = runThrough(after.board, squareAt(placements[0]!.pos), direction)
  return {
    type: 'boardMove',
    seat,
    score: score.total,
    words: score.words,
    play: { placements, direction, squares },
    own,
  }
}

/** A finished game's `.gcg` file, with everyone's racks. Only the log still knows those. */
export function gcgOf(events: readonly GameEvent[]): string {
  const [created, ...rest] = events
  const { game, seats, language } = replay(events)
  if (!game.endBonuses) throw new Unavailable(409, 'The game has not ended, and its record would show the racks.')

  const tileSet = TILE_SETS[language]
  const turns = rest.filter((event) => event.type === 'played' || event.type === 'exchanged' || event.type === 'passed')
  let table = replay([created!])
  const moves = turns.map((event) => {
    const before = table.game
    table = withEvent(table, event, { has: () => true })
    const exchanged = event.type === 'exchanged' ? event.tiles.map((key) => tileOf(tileSet, key)) : undefined
    return moveBetween(before, table.game, event.seat, exchanged)
  })
  const players = seats.map(({ name }, seat) => ({
    name,
    score: game.scores[seat]!,
    endBonus: game.endBonuses![seat]!,
    connected: false,
    lastSeen: null,
  }))
  const { board, bag, racks } = game
  const seen = { mySeat: null, toMove: 0, rack: [], layout: BOARD_LAYOUT.flat(), board, tilesRemaining: bag.length }
  const names = players.map(({ name }) => name)
  return writeGcg(recordOfGame({ ...seen, players, moves, ended: true }, names, tileSet, racks))
}
