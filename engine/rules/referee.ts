import { EMPTY_BOARD, squareAt, squareName, type Board } from '../../core/game/board'
import { endBonuses, turnsLeft } from '../../core/game/ending'
import type { PastMove, ScoredMove } from '../../core/game/game'
import type { Move } from '../../core/game/move'
import { mostToExchange, type Rules } from '../../core/game/rules'
import { scoreLayout } from '../../core/game/scoring'
import { isUnassignedBlank, RACK_SIZE, withoutTiles } from '../../core/game/tiles'
import { hasResigned, seatsInPlay, seatToMoveAfter } from '../../core/game/turnOrder'
import type { Placement, Tile } from '../../core/game/types'
import { splitDigraph } from './digraphs'
import { layOut } from './placement'
import { Refusal, showPosition, showWords } from './refusal'

/** Only exchanges can make a game endless, and the view accepts a history of limited length. */
export const MAX_MOVES_BEFORE_EXCHANGE = 2000

export interface WordList {
  /** Whether an upper-case word may be played. */
  has(word: string): boolean
  /** The game's letters. Where one has two characters, a move may not spell it with two tiles. */
  letters?: readonly string[]
}

/** For a stored move. It stays legal though the word list changes, or the limits on digraphs and on exchanges do. */
export const ALREADY_JUDGED: WordList = { has: () => true }

/** The bag's new order with `returned` in it, after an exchange or a resignation. Any replacements are first. */
export type Reshuffle = (bag: readonly Tile[], returned: readonly Tile[]) => readonly Tile[]

/** Everything about a game, including the racks and the bag, as plain data. */
export interface Match {
  rules: Rules
  board: Board
  /** Drawn from the front. */
  bag: readonly Tile[]
  racks: readonly (readonly Tile[])[]
  scores: readonly number[]
  turns: readonly ScoredMove[]
  /** Set when the game ends, and then included in `scores`. */
  endBonuses: readonly number[] | null
}

export function deal(bag: readonly Tile[], seatCount: number, rules: Rules): Match {
  const racks = Array.from({ length: seatCount }, (_, seat) => bag.slice(seat * RACK_SIZE, (seat + 1) * RACK_SIZE))
  const scores = racks.map(() => 0)
  return {
    rules,
    board: EMPTY_BOARD,
    bag: bag.slice(seatCount * RACK_SIZE),
    racks,
    scores,
    turns: [],
    endBonuses: null,
  }
}

export function seatToMove({ turns, racks }: Match): number {
  return seatToMoveAfter(turns, racks.length)
}

/** The game after a seat's move. Throws a `Refusal` if the move is illegal. */
export function makeMove(game: Match, seat: number, move: Move, words: WordList, reshuffle: Reshuffle): Match {
  if (game.endBonuses) throw new Refusal('Game is not in progress.', 'gameOver')
  if (hasResigned(game.turns, seat)) throw new Refusal('You have resigned from this game.', 'resigned')
  if (move.type === 'resign') return resign(game, seat, reshuffle)
  if (seat !== seatToMove(game)) throw new Refusal('Not your move', 'notYourTurn')
  const next =
    move.type === 'boardMove'
      ? play(game, move.placements, words)
      : move.type === 'exchange'
        ? exchange(game, move.exchanged, words, reshuffle)
        : withTurn(game, game, { type: 'pass', seat, score: 0, words: [] })
  return isOver(next) ? finished(next) : next
}

function play(game: Match, placements: readonly Placement[], words: WordList): Match {
  const unnamed = placements.find(({ tile }) => isUnassignedBlank(tile))
  if (unnamed) {
    const square = squareAt(unnamed.pos)
    throw new Refusal(`A played blank tile must be given a letter at ${showPosition(square)}`, 'unassignedBlank', [
      squareName(square),
    ])
  }
  const drawn = replacing(
    game,
    placements.map(({ tile }) => tile),
    game.bag,
  )

  const layout = layOut(game.board, placements)
  const pair = splitDigraph(layout, words.letters ?? [])
  if (pair) throw new Refusal(`Cannot place ${pair.join(' and ')} consecutively`, 'splitDigraph', pair)

  const score = scoreLayout(layout, game.rules)
  const unknown = score.words.map(({ word }) => word).filter((word) => !words.has(word))
  if (unknown.length > 0) {
    throw new Refusal(
      `The following words are not in the scrabble dictionary: ${showWords(unknown)}`,
      'unknownWords',
      unknown,
    )
  }

  const seat = seatToMove(game)
  const after = { ...drawn, board: layout.board, scores: game.scores.with(seat, game.scores[seat]! + score.total) }
  return withTurn(game, after, {
    type: 'boardMove',
    seat,
    score: score.total,
    words: score.words,
    play: {
      placements: placements.toSorted((a, b) => squareAt(a.pos) - squareAt(b.pos)),
      direction: layout.direction,
      squares: layout.words[0]!,
    },
  })
}

function exchange(game: Match, exchanged: readonly Tile[], words: WordList, reshuffle: Reshuffle): Match {
  if (game.bag.length === 0) throw new Refusal('Cannot exchange letters when the bag is empty.', 'emptyBag')
  if (exchanged.length > mostToExchange(game.rules, game.bag.length) && words !== ALREADY_JUDGED) {
    const needed = String(Math.max(exchanged.length, game.rules.minBagToExchange))
    throw new Refusal(`Cannot exchange those letters unless the bag holds at least ${needed}.`, 'bagTooSmall', [needed])
  }
  if (game.turns.length >= MAX_MOVES_BEFORE_EXCHANGE) {
    throw new Refusal(
      `Cannot exchange letters after ${MAX_MOVES_BEFORE_EXCHANGE} moves. Play a word or pass.`,
      'tooManyMoves',
    )
  }
  const after = replacing(game, exchanged, reshuffle(game.bag, exchanged))
  return withTurn(
    game,
    after,
    { type: 'exchange', seat: seatToMove(game), score: 0, words: [], count: exchanged.length },
    exchanged,
  )
}

/** The last player left wins with the scores as they stand. Otherwise the rack goes back to the bag. */
function resign(game: Match, seat: number, reshuffle: Reshuffle): Match {
  const after =
    seatsInPlay(game.turns, game.racks.length).length === 2
      ? { ...game, endBonuses: game.racks.map(() => 0) }
      : { ...game, bag: reshuffle(game.bag, game.racks[seat]!), racks: game.racks.with(seat, []) }
  return withTurn(game, after, { type: 'resign', seat, score: 0, words: [] })
}

/** Takes tiles from the mover's rack, and draws as many from `bag`. */
function replacing(game: Match, tiles: readonly Tile[], bag: readonly Tile[]): Match {
  const seat = seatToMove(game)
  const rack = game.racks[seat]!
  const kept = withoutTiles(rack, tiles)
  if (kept.length + tiles.length !== rack.length)
    throw new Refusal('Those tiles are not all on your rack.', 'notOnRack')
  return {
    ...game,
    racks: game.racks.with(seat, [...bag.slice(0, tiles.length), ...kept]),
    bag: bag.slice(tiles.length),
  }
}

/** `after`, with the move that led to it from `before` in its history. */
function withTurn(before: Match, after: Match, move: PastMove, exchanged?: readonly Tile[]): Match {
  const own = { rack: before.racks[move.seat]!, exchanged }
  const turn = { ...move, own, scores: after.scores, tilesRemaining: after.bag.length }
  return { ...after, turns: [...before.turns, turn] }
}

/** Whoever resigned has an empty rack too, but did not go out. */
function seatThatWentOut({ racks, turns }: Match): number | null {
  return seatsInPlay(turns, racks.length).find((seat) => !racks[seat]!.length) ?? null
}

function isOver(game: Match): boolean {
  return seatThatWentOut(game) !== null || turnsLeft(game.turns, game.racks.length, game.rules) <= 0
}

function finished(game: Match): Match {
  const bonuses = endBonuses(game.racks, seatThatWentOut(game), game.rules)
  return { ...game, endBonuses: bonuses, scores: game.scores.map((score, seat) => score + bonuses[seat]!) }
}
