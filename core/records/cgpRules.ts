// A position's rules, as its options give them.
import * as v from 'valibot'
import { turnsToEnd } from '../game/ending'
import { changedRules, ENDINGS, HOUSE_RULES, TOURNAMENT_RULES, type Rules } from '../game/rules'
import { rulesSchemaOver } from '../game/rulesSchema'
import { isLanguage } from '../languages/languages'
import type { KnownTiles } from '../languages/tileSets'
import { CgpError } from './cgpError'
import { EXTRAS_NAME, extrasText, isOwnTileSet } from './extras'
import { quoted } from './gcgError'
import { isOurWordList, tournamentRulesFor } from './impliedRules'

/** By name in lower case. */
type Options = ReadonlyMap<string, string>

const CHALLENGE_NAMES: Record<Rules['challenge'], string> = { void: 'void', double: 'double', five: '5pt' }
const USUAL_VARIANT = /^(?:classic)?$/i
const USUAL_BOARD = /^(?:CrosswordGame|standard15)?$/i
const USUAL_TURNS_TO_END = 6

/** Version 1.0.0 gave only `lex` and `ld`, and mostly `ld` alone, where other programs always name their word list. */
function isFromFirstRelease(options: Options, { language }: KnownTiles): boolean {
  const hasOthers = [...options.keys()].some((name) => name !== 'lex' && name !== 'ld')
  const lexicon = options.get('lex')
  return !hasOthers && (lexicon ? isOurWordList(lexicon) : options.has('ld') && isLanguage(language))
}

/** Throws for a variant or a board that we cannot play. */
export function checkUsualGame(options: Options): void {
  const [variant = '', board = ''] = [options.get('var'), options.get('bdn')]
  if (!USUAL_VARIANT.test(variant)) throw new CgpError('options', 'otherVariant', { text: quoted(variant) })
  if (!USUAL_BOARD.test(board)) throw new CgpError('options', 'otherBoard', { text: quoted(board) })
}

function endingAfter(turns: string, players: number): Rules['ending'] {
  const [fewer, more] = ENDINGS.map((ending) => turnsToEnd({ ending }, players))
  const ending = ENDINGS.find((known) => turnsToEnd({ ending: known }, players) === Number(turns))
  if (!ending) throw new CgpError('options', 'otherEnding', { text: quoted(turns), fewer: fewer!, more: more! })
  return ending
}

/** The rules as far as the standard options give them. A challenge rule that we lack changes no analysis. */
export function readRuleOptions(options: Options, tileSet: KnownTiles, players: number): Rules {
  if (isFromFirstRelease(options, tileSet)) return HOUSE_RULES
  let rules = tournamentRulesFor(tileSet)
  function take(option: string, rule: keyof Rules, valueOf = (text: string): unknown => text): void {
    const text = options.get(option)
    if (!text) return
    const read = v.safeParse(rulesSchemaOver(rules), { [rule]: valueOf(text) })
    if (!read.success) throw new CgpError('options', 'badOption', { option, text: quoted(text) })
    rules = read.output
  }
  take('bb', 'bingoBonus')
  // An exchange takes a tile from the bag, so 0 allows no more than 1 does.
  take('etl', 'minBagToExchange', (text) => (text === '0' ? 1 : text))
  take('mcnz', 'ending', (text) => endingAfter(text, players))
  take(
    'cr',
    'challenge',
    (text) => Object.entries(CHALLENGE_NAMES).find(([, name]) => name === text.toLowerCase())?.[0],
  )
  return rules
}

/** `options`, and after them those that say how `rules` differ from what a reader would assume. */
export function withRuleOptions(options: Options, rules: Rules, tileSet: KnownTiles, players: number): Options {
  const { bingoBonus, minBagToExchange, ending, challenge, ...others } = changedRules(rules, TOURNAMENT_RULES)
  const turns = turnsToEnd(rules, players)
  const all = new Map(options)
  if (bingoBonus !== undefined) all.set('bb', `${bingoBonus}`)
  // Programs differ in what they assume for Spanish.
  if (minBagToExchange || tournamentRulesFor(tileSet) !== TOURNAMENT_RULES) all.set('etl', `${rules.minBagToExchange}`)
  if (ending || turns !== USUAL_TURNS_TO_END || isFromFirstRelease(options, tileSet)) all.set('mcnz', `${turns}`)
  if (challenge) all.set('cr', CHALLENGE_NAMES[challenge])
  if (Object.keys(others).length || isOwnTileSet(tileSet)) all.set(EXTRAS_NAME, extrasText(others, tileSet))
  return all
}
