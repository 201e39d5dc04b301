// Where a study's position comes from, and goes to.
import { scorelessTurnsOf } from '../../../../core/game/ending'
import { isChallengedOff } from '../../../../core/game/history'
import type { CgpPosition } from '../../../../core/records/cgp'
import type { GameRecord } from '../../../../core/records/record'
import { isResignation, seatsInPlay, takesTurn } from '../../../../core/game/turnOrder'
import { gameAt, knownRack } from '../../../../core/records/recordGame'
import { positionsOf } from '../../../../core/records/recordPositions'
import { byEnding, rackToMove, scorelessTurnsIn, turnsTowardsFrom, withRack, type StudyPosition } from './position'

/** A game after that many of its turns. */
export interface RecordPlace {
  record: GameRecord
  turns: number
}

export function positionInRecord({ record, turns }: RecordPlace): StudyPosition {
  const { board, players, moves, rack: kept, toMove, ended } = gameAt(record, positionsOf(record), turns)
  // A game that was given up can still be played on from where it stood.
  const last = record.turns[turns - 1]
  if (ended && last && isResignation(last)) {
    const holders = record.players.with(last.seat, { ...record.players[last.seat]!, rack: knownRack(last) })
    return positionInRecord({ record: { ...record, players: holders }, turns: turns - 1 })
  }
  const later = record.turns.slice(turns).filter(takesTurn)
  const seats = seatsInPlay(moves, players.length)
  const position: StudyPosition = {
    tileSet: record.tileSet,
    rules: record.rules,
    lexicon: record.lexicon,
    board,
    toMove: seats.indexOf(toMove),
    ended,
    moves: [],
    turnsTowards: byEnding((ending) => scorelessTurnsOf(record.turns.slice(0, turns), { ending })),
    players: seats.map((seat) => {
      const { name, score } = players[seat]!
      // The next rack of a play that is about to come off has tiles that are still on the board.
      if (seat === last?.seat && isChallengedOff(record.turns, turns - 1)) return { name, score, rack: kept }
      const next = later.find((turn) => turn.seat === seat)
      return { name, score, rack: next ? knownRack(next) : (record.players[seat]!.rack ?? []) }
    }),
  }
  const dealt = withRack(position, rackToMove(position))
  const nextTurn = later.find((turn) => turn.seat === toMove)
  return nextTurn && nextTurn.rack.kind !== 'whole' ? withPartialRack(dealt) : dealt
}

const withPartialRack = (position: StudyPosition): StudyPosition => ({ ...position, partialRack: rackToMove(position) })

const startingWith = <Item>(items: readonly Item[], first: number): Item[] => [
  ...items.slice(first),
  ...items.slice(0, first),
]

export function positionOfCgp(cgp: CgpPosition): StudyPosition {
  const { racks, scores, scorelessTurns, names, toMove = 0, isRackPartial, ...shared } = cgp
  const inTurn = scores.map((score, at) => ({ name: names?.[at] ?? '', score, rack: racks[at] ?? [] }))
  const turnsTowards = turnsTowardsFrom(scorelessTurns, shared.rules)
  const position = { ...shared, players: startingWith(inTurn, -toMove), turnsTowards, toMove, moves: [] }
  return isRackPartial ? withPartialRack(position) : position
}

export function cgpOf(position: StudyPosition): CgpPosition {
  const { board, players, toMove, tileSet, rules, lexicon, ended, partialRack } = position
  const inTurn = startingWith(players, toMove)
  return {
    board,
    racks: inTurn.map(({ rack }) => rack),
    scores: inTurn.map(({ score }) => score),
    names: inTurn.map(({ name }) => name),
    scorelessTurns: scorelessTurnsIn(position),
    isRackPartial: partialRack === rackToMove(position),
    toMove,
    ended,
    tileSet,
    rules,
    lexicon,
  }
}
