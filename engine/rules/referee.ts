import { EMPTY_BOARD, squareAt, type Board } from '../../core/game/board'
import { isUnassignedBlank, RACK_SIZE, withoutTiles } from '../../core/game/tiles'
import type { Direction, Placement, Tile } from '../../core/game/types'
import { splitDigraph } from './digraphs'
import { layOut } from './placement'
import { Refusal, showPosition, showWords } from './refusal'
import { endBonuses, scoreLayout, type Score } from './scoring'

/** Only exchanges can make a game endless, and the view accepts a history of limited length. */
export const MAX_MOVES_BEFORE_EXCHANGE = 2000

const PASSES_EACH_TO_END = 2

export interface WordList {
  /** Whether an upper-case word may be played. */
  has(word: string): boolean
  /** The game's letters. Where one has two characters, a move may not spell it with two tiles. */
  letters?: readonly string[]
}

export type Attempt =
  | { type: 'play'; placements: Placement[] }
  /** `bag` is the bag's new order, with `tiles` in it and their replacements first. */
  | { type: 'exchange'; tiles: Tile[]; bag: Tile[] }
  | { type: 'pass' }

export interface PlayedWords {
  type: 'play'
  /** In reading order. */
  placements: Placement[]
  direction: Direction
  score: Score
}

/** A move as everyone at the table saw it, and how it left the game. */
export interface Turn {
  action: PlayedWords | { type: 'exchange' } | { type: 'pass' }
  scores: readonly number[]
  tilesRemaining: number
}

export interface Match {
  board: Board
  /** Drawn from the front. */
  bag: readonly Tile[]
  racks: readonly (readonly Tile[])[]
  scores: readonly number[]
  turns: readonly Turn[]
  /** Set when the game ends, and then included in `scores`. */
  endBonuses: readonly number[] | null
}

export function deal(bag: readonly Tile[], seatCount: number): Match {
  const racks = Array.from({ length: seatCount }, (_, seat) => bag.slice(seat * RACK_SIZE, (seat + 1) * RACK_SIZE))
  const scores = racks.map(() => 0)
  return { board: EMPTY_BOARD, bag: bag.slice(seatCount * RACK_SIZE), racks, scores, turns: [], endBonuses: null }
}

export function seatToMove(game: Match): number {
  return game.turns.length % game.racks.length
}

/** The game after a seat's move. Throws a `Refusal` if the move is illegal. */
export function makeMove(game: Match, seat: number, move: Attempt, words: WordList): Match {
  if (game.endBonuses) throw new Refusal('Game is not in progress.')
  if (seat !== seatToMove(game)) throw new Refusal('Not your move')
  const next =
    move.type === 'play'
      ? play(game, move.placements, words)
      : move.type === 'exchange'
        ? exchange(game, move.tiles, move.bag)
        : withTurn(game, move)
  return isOver(next) ? finished(next) : next
}

/** What a placement would score, whatever it spells and whoever holds the tiles: 0 if it cannot lie there. */
export function potentialScore(game: Match, placements: readonly Placement[]): number {
  try {
    return scoreLayout(layOut(game.board, placements)).total
  } catch (error) {
    if (error instanceof Refusal) return 0
    throw error
  }
}

function play(game: Match, placements: Placement[], words: WordList): Match {
  const unnamed = placements.find(({ tile }) => isUnassignedBlank(tile))
  if (unnamed) throw new Refusal(`A played blank tile must be given a letter at ${showPosition(squareAt(unnamed.pos))}`)
  const drawn = replacing(
    game,
    placements.map(({ tile }) => tile),
    game.bag,
  )

  const layout = layOut(game.board, placements)
  const pair = splitDigraph(layout, words.letters ?? [])
  if (pair) throw new Refusal(`Cannot place ${pair.join(' and ')} consecutively`)

  const score = scoreLayout(layout)
  const unknown = score.words.map(({ word }) => word).filter((word) => !words.has(word))
  if (unknown.length > 0) {
    throw new Refusal(`The following words are not in the scrabble dictionary: ${showWords(unknown)}`)
  }

  const seat = seatToMove(game)
  return withTurn(
    { ...drawn, board: layout.board, scores: game.scores.with(seat, game.scores[seat]! + score.total) },
    {
      type: 'play',
      placements: placements.toSorted((a, b) => squareAt(a.pos) - squareAt(b.pos)),
      direction: layout.direction,
      score,
    },
  )
}

function exchange(game: Match, tiles: Tile[], bag: Tile[]): Match {
  if (game.bag.length === 0) throw new Refusal('Cannot exchange letters when the bag is empty.')
  if (game.turns.length >= MAX_MOVES_BEFORE_EXCHANGE) {
    throw new Refusal(`Cannot exchange letters after ${MAX_MOVES_BEFORE_EXCHANGE} moves. Play a word or pass.`)
  }
  return withTurn(replacing(game, tiles, bag), { type: 'exchange' })
}

/** Takes tiles from the mover's rack, and draws as many from `bag`. */
function replacing(game: Match, tiles: Tile[], bag: readonly Tile[]): Match {
  const seat = seatToMove(game)
  const rack = game.racks[seat]!
  const kept = withoutTiles(rack, tiles)
  if (kept.length + tiles.length !== rack.length) throw new Refusal('Those tiles are not all on your rack.')
  return {
    ...game,
    racks: game.racks.with(seat, [...bag.slice(0, tiles.length), ...kept]),
    bag: bag.slice(tiles.length),
  }
}

function withTurn(game: Match, action: Turn['action']): Match {
  return { ...game, turns: [...game.turns, { action, scores: game.scores, tilesRemaining: game.bag.length }] }
}

function isOver({ racks, turns }: Match): boolean {
  const passesInARow = turns.length - 1 - turns.findLastIndex(({ action }) => action.type !== 'pass')
  return racks.some((rack) => rack.length === 0) || passesInARow >= PASSES_EACH_TO_END * racks.length
}

function finished(game: Match): Match {
  const bonuses = endBonuses(game.racks)
  return { ...game, endBonuses: bonuses, scores: game.scores.map((score, seat) => score + bonuses[seat]!) }
}
