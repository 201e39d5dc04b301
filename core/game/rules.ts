import { BOARD_LAYOUT } from './board'
import type { SquareType, SquareTypeAlias } from './types'

export const ENDINGS = ['passes', 'scoreless'] as const
export const GOING_OUT_RULES = ['transfer', 'double'] as const
export const CHALLENGE_RULES = ['void', 'double', 'five'] as const

export interface ClockRules {
  /** Each player's time for the whole game. */
  minutes: number
  /** Added after each of a player's moves. */
  incrementSeconds?: number
  /** How far below zero a clock may run. At the end, each minute begun costs 10 points. */
  overtimeMinutes?: number
}

/** All that differs between one club's game and another's, but for the tiles and the words. */
export interface Rules {
  /** 15 rows of 15 squares. */
  boardLayout: SquareType[][]
  /** The points for playing seven tiles at once. */
  bingoBonus: number
  /** The fewest tiles in the bag with which a player may exchange. */
  minBagToExchange: number
  /** With nobody out, the game ends when all have passed twice in a row, or after three rounds with no points. */
  ending: (typeof ENDINGS)[number]
  /** Whoever goes out takes the others' tiles' points from them, or gains twice those points and takes nothing. */
  goingOut: (typeof GOING_OUT_RULES)[number]
  /** Under `void` a word that the list lacks is refused. Otherwise a wrong challenge costs a turn, or five points. */
  challenge: (typeof CHALLENGE_RULES)[number]
  clock: ClockRules | null
}

/** Any part of the rules. What is left out, or `null`, is as in the house rules. */
export type RulesInput = {
  [Name in keyof Rules]?: Name extends 'boardLayout'
    ? readonly (readonly (SquareType | SquareTypeAlias)[])[] | null
    : Rules[Name] | null
}

export const HOUSE_RULES: Rules = {
  boardLayout: BOARD_LAYOUT,
  bingoBonus: 50,
  minBagToExchange: 1,
  ending: 'passes',
  goingOut: 'transfer',
  challenge: 'void',
  clock: null,
}

export const TOURNAMENT_RULES: Rules = { ...HOUSE_RULES, minBagToExchange: 7, ending: 'scoreless', goingOut: 'double' }

/** The rules that are not as in `base`. A game stores and sends only these. */
export function changedRules(rules: Rules, base: Rules = HOUSE_RULES): Partial<Rules> {
  const isChanged = ([name, value]: [string, unknown]): boolean =>
    value !== base[name as keyof Rules] && JSON.stringify(value) !== JSON.stringify(base[name as keyof Rules])
  return Object.fromEntries(Object.entries(rules).filter(isChanged))
}

export const NAMED_RULES = { house: HOUSE_RULES, tournament: TOURNAMENT_RULES }

export type RulesName = keyof typeof NAMED_RULES

/** Which of the named rules these are, if any. A club chooses its own challenges and clock under either name. */
export function nameOfRules(rules: Rules): RulesName | undefined {
  const isSame = (named: Rules): boolean =>
    !Object.keys(changedRules({ ...rules, challenge: named.challenge, clock: named.clock }, named)).length
  return (Object.keys(NAMED_RULES) as RulesName[]).find((name) => isSame(NAMED_RULES[name]))
}

/** How many tiles a player may exchange while the bag holds `inBag`. */
export function mostToExchange({ minBagToExchange }: Rules, inBag: number): number {
  return inBag < minBagToExchange ? 0 : inBag
}

/** What a wrong challenge gives the play's player under the rule `five`. */
export const CHALLENGE_BONUS = 5

/** The cost of each minute of overtime that is begun. */
export const OVERTIME_PENALTY = 10

/** Whether plays stand until they are challenged. Nothing may then tell a player whether a word is good. */
export function hasChallenges({ challenge }: Rules): boolean {
  return challenge !== 'void'
}
