import { withoutPlacements } from '../../core/game/board'
import { isLastPlayOpen } from '../../core/game/game'
import { CHALLENGE_BONUS } from '../../core/game/rules'
import { withoutTiles } from '../../core/game/tiles'
import type { Tile } from '../../core/game/types'
import { seatThatWentOut, seatToMove, withPoints, type Match, type Reshuffle } from './match'
import { Refusal } from './refusal'

export function isOpenToChallenge({ rules, turns, endBonuses }: Match): boolean {
  return isLastPlayOpen({ rules, moves: turns, ended: !!endBonuses })
}

/** The last play went out, and the game waits for the next player to challenge or accept it. */
export function awaitsAcceptance(game: Match): boolean {
  return isOpenToChallenge(game) && seatThatWentOut(game) !== null
}

/** The words of the last play that are not good, each once. */
export function unknownWordsOf({ turns }: Match, isGood: (word: string) => boolean): string[] {
  return [...new Set(turns.at(-1)?.words.map(({ word }) => word))].filter((word) => !isGood(word))
}

export function drawnByLastPlay({ turns, racks }: Match): Tile[] {
  const last = turns.at(-1)
  if (!last?.play) return []
  const kept = withoutTiles(
    last.own!.rack,
    last.play.placements.map(({ tile }) => tile),
  )
  return withoutTiles(racks[last.seat]!, kept)
}

/** The game after the player to move has challenged the last play. */
export function challenge(game: Match, isGood: (word: string) => boolean, reshuffle: Reshuffle): Match {
  if (!isOpenToChallenge(game)) throw new Refusal('There is no play to challenge.', 'cannotChallenge')
  const { seat, score, play, own } = game.turns.at(-1)!
  const unknownWords = unknownWordsOf(game, isGood)
  if (!unknownWords.length) {
    return game.rules.challenge === 'five'
      ? withPoints(game, { type: 'challengeBonus', seat, score: CHALLENGE_BONUS })
      : withPoints(game, { type: 'lostChallenge', seat: seatToMove(game), score: 0 })
  }
  const takenBack = {
    ...game,
    board: withoutPlacements(game.board, play!.placements),
    racks: game.racks.with(seat, own!.rack),
    bag: reshuffle(game.bag, drawnByLastPlay(game)),
  }
  return withPoints(takenBack, { type: 'challengedOff', seat, score: 0 - score, unknownWords })
}
