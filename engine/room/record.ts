import type { GameRecord } from '../../core/records/record'
import { TILE_SETS } from '../../core/languages/languages'
import type { Match } from '../rules/referee'
import { tileOf } from '../rules/bag'
import type { GameEvent } from './events'
import { replay, withEvent } from './roomState'
import { BOARD_LAYOUT, runThrough, squareAt } from '../../core/game/board'
import type { PastMove } from '../../core/game/game'
import { recordOfGame } from '../../core/records/recordOfGame'
import type { Tile } from '../../core/game/types'

function moveBetween(before: Match, after: Match, seat: number, exchanged?: Tile[]): PastMove {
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

/** A game with everyone's racks, which only the log still knows: `null` until it has ended. */
export function recordOfLog(events: readonly GameEvent[]): GameRecord | null {
  const [created, ...rest] = events
  const { game, seats, language } = replay(events)
  if (!game.endBonuses) return null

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
  return recordOfGame({ ...seen, players, moves, ended: true }, names, tileSet, racks)
}
