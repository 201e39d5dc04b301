import { squareAt, squareName } from '../../core/game/board'
import { endBonuses, turnsLeft } from '../../core/game/ending'
import type { Move } from '../../core/game/move'
import { hasChallenges, mostToExchange } from '../../core/game/rules'
import { scoreLayout } from '../../core/game/scoring'
import { isUnassignedBlank, withoutTiles } from '../../core/game/tiles'
import { hasResigned, seatsInPlay } from '../../core/game/turnOrder'
import type { Placement, Tile } from '../../core/game/types'
import { awaitsAcceptance, challenge } from './challenge'
import { chargeTime, deadlineOf, withIncrement, withTimePenalties } from './clock'
import { splitDigraph } from './digraphs'
import { seatThatWentOut, seatToMove, withTurn, type Match, type Reshuffle } from './match'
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

/** The game after a seat's move, which was made at `now`. Throws a `Refusal` if the move is illegal. */
export function makeMove(game: Match, seat: number, move: Move, words: WordList, reshuffle: Reshuffle, now = 0): Match {
  if (game.endBonuses) throw new Refusal('Game is not in progress.', 'gameOver')
  if (hasResigned(game.turns, seat)) throw new Refusal('You have resigned from this game.', 'resigned')
  if (isPastDeadline(game, now)) {
    const isOwn = seat === seatToMove(game)
    throw new Refusal(isOwn ? 'Your time has run out.' : 'The player to move has run out of time.', 'outOfTime')
  }
  const charged = chargeTime(game, now)
  if (move.type === 'resign') return leave(charged, 'resign', seat, reshuffle)
  if (seat !== seatToMove(game)) throw new Refusal('Not your move', 'notYourTurn')
  return finishedIfOver(withIncrement(charged, afterMove(charged, move, words, reshuffle)))
}

export function isPastDeadline(game: Match, now: number): boolean {
  return now >= (deadlineOf(game) ?? Infinity)
}

/** The game after the player to move has lost on time. The next player is charged from `now`. */
export function loseOnTime(game: Match, reshuffle: Reshuffle, now: number): Match {
  const spent = chargeTime(game, deadlineOf(game)!)
  return leave({ ...spent, clock: { ...spent.clock!, since: now } }, 'timeOut', seatToMove(game), reshuffle)
}

function afterMove(game: Match, move: Move, words: WordList, reshuffle: Reshuffle): Match {
  if (move.type === 'challenge') return challenge(game, (word) => words.has(word), reshuffle)
  if (seatThatWentOut(game) !== null) {
    // The pass that accepts the last play is no turn.
    if (move.type === 'pass') return finished(game)
    throw new Refusal('The last play went out. Challenge it, or accept it with a pass.', 'lastPlayWentOut')
  }
  if (move.type === 'boardMove') return play(game, move.placements, words)
  if (move.type === 'exchange') return exchange(game, move.exchanged, words, reshuffle)
  return withTurn(game, game, { type: 'pass', seat: seatToMove(game), score: 0, words: [] })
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
  if (unknown.length > 0 && !hasChallenges(game.rules)) {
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
function leave(game: Match, type: 'resign' | 'timeOut', seat: number, reshuffle: Reshuffle): Match {
  const after =
    seatsInPlay(game.turns, game.racks.length).length === 2
      ? { ...game, endBonuses: game.racks.map(() => 0) }
      : { ...game, bag: reshuffle(game.bag, game.racks[seat]!), racks: game.racks.with(seat, []) }
  return finishedIfOver(withTurn(game, after, { type, seat, score: 0, words: [] }))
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

function finishedIfOver(game: Match): Match {
  // A play that goes out may still come off.
  if (game.endBonuses || awaitsAcceptance(game)) return game
  const isOut = seatThatWentOut(game) !== null
  return isOut || turnsLeft(game.turns, game.racks.length, game.rules) <= 0 ? finished(game) : game
}

function finished(game: Match): Match {
  const bonuses = endBonuses(game.racks, seatThatWentOut(game), game.rules)
  const penalised = withTimePenalties(game)
  return { ...penalised, endBonuses: bonuses, scores: penalised.scores.map((score, seat) => score + bonuses[seat]!) }
}
