// Puts the game's values into words, for the screen and for screen readers alike.
import { nameOfRules, type Rules } from '../../../core/game/rules'
import type { WordifyEvent } from '../../../core/game/events'
import { usedWholeRack, type ClientGame, type PastMove, type Seat } from '../../../core/game/game'
import { isChallengedOff, winnersOf } from '../../../core/game/history'
import type { Problem } from '../../../core/game/problems'
import type { ChatMessage, Tile } from '../../../core/game/types'
import type { MessageKey, Texts } from './texts'

export function playerName({ t }: Texts, game: ClientGame, seat: Seat): string {
  return game.players[seat]?.name || t('player', { number: seat + 1 })
}

const LEVELS = ['easy', 'casual', 'club', 'advanced', 'strong', 'expert'] as const

/** A level that is not one of ours is the host's own word. */
export function levelName({ t }: Texts, level: string): string {
  const known = LEVELS.find((name) => name === level.toLowerCase())
  return known ? t(known) : level
}

/** The text that speaks to the player, unless the host has replaced only the one that names them. */
function keyFor(
  { replacements }: Texts,
  isPlayer: boolean,
  thirdPerson: MessageKey,
  secondPerson: MessageKey,
): MessageKey {
  return isPlayer && (replacements[secondPerson] || !replacements[thirdPerson]) ? secondPerson : thirdPerson
}

/** Joins the two with a colon, which French sets off by a space. */
export function labelled({ t }: Pick<Texts, 't'>, label: string, text = ''): string {
  return t('labelled', { label, text })
}

export function signed(amount: number): string {
  return amount > 0 ? `+${amount}` : String(amount)
}

export function describeTile({ t }: Texts, tile: Tile): string {
  if (tile.type === 'letter') return tile.value ? `${tile.letter}, ${t('points', { count: tile.value })}` : tile.letter
  return tile.assigned ? t('blankAs', { letter: tile.assigned }) : t('blank')
}

export function titleOfRules({ t }: Pick<Texts, 't'>, rules: Rules): string {
  return t(`${nameOfRules(rules) ?? 'own'}Rules`)
}

/** The rules' name, the cost of a wrong challenge and the clock, in one line. */
export function summariseRules(texts: Texts, rules: Rules): string {
  const { challenge, clock } = rules
  const parts = [
    titleOfRules(texts, rules),
    challenge !== 'void' && texts.t(`${challenge}Challenge`),
    clock && texts.t('clockMinutes', { count: clock.minutes }),
    clock?.incrementSeconds && texts.t('clockIncrement', { count: clock.incrementSeconds }),
    clock?.overtimeMinutes && texts.t('clockOvertime', { count: clock.overtimeMinutes }),
  ]
  return parts.filter(Boolean).join(' · ')
}

const RULINGS = {
  challengeBonus: 'gainedByChallenge',
  lostChallenge: 'lostChallenge',
  timePenalty: 'lostPointsToClock',
  timeOut: 'ranOutOfTime',
} as const

/** The words that took a play off, or its main word where the server does not say which. */
export function wordsChallengedOff({ moves }: ClientGame, row: PastMove): readonly string[] {
  return row.unknownWords?.length
    ? row.unknownWords
    : (moves[moves.indexOf(row) - 1]?.words.slice(0, 1).map(({ word }) => word) ?? [])
}

export function describeMove(texts: Texts, game: ClientGame, move: PastMove): string {
  const { type, seat, words, score } = move
  const name = playerName(texts, game, seat)
  const isOwn = seat === game.mySeat
  if (type === 'pass') return texts.t(keyFor(texts, isOwn, 'passed', 'youPassed'), { name })
  if (type === 'exchange') return texts.t(keyFor(texts, isOwn, 'exchanged', 'youExchanged'), { name })
  if (type === 'resign') return texts.t(keyFor(texts, isOwn, 'resigned', 'youResigned'), { name })
  const points = texts.t('points', { count: Math.abs(score) })
  if (type === 'challengedOff') {
    const unknown = wordsChallengedOff(game, move)
    return texts.t('cameOff', { name, words: texts.list(unknown), count: unknown.length })
  }
  if (type !== 'boardMove') return texts.t(RULINGS[type], { name, points })
  const cheer =
    usedWholeRack(move) && !isChallengedOff(game.moves, game.moves.indexOf(move)) ? `${texts.t('bingo')} ` : ''
  return (
    cheer +
    texts.t(keyFor(texts, isOwn, 'played', 'youPlayed'), {
      name,
      points,
      words: words.map(({ word }) => word).join(', '),
    })
  )
}

export function describeResult(texts: Texts, game: ClientGame): string {
  const winners = winnersOf(game)
  const names = winners.map((seat) => playerName(texts, game, seat))
  return texts.t(names.length > 1 ? 'tie' : keyFor(texts, winners[0] === game.mySeat, 'wins', 'youWin'), {
    name: names[0]!,
    names: texts.list(names),
  })
}

export function describeTurn(texts: Texts, game: ClientGame): string {
  if (game.ended) return labelled(texts, texts.t('gameOver'), describeResult(texts, game))
  if (game.lastPlayWentOut) {
    const isMine = game.toMove === game.mySeat
    const name = playerName(texts, game, (isMine ? game.moves.at(-1)?.seat : undefined) ?? game.toMove)
    return texts.t(isMine ? 'answerLastPlay' : 'awaitsAnswer', { name })
  }
  return texts.t(game.toMove === game.mySeat ? 'yourTurn' : 'theirTurn', { name: playerName(texts, game, game.toMove) })
}

function describeChat(texts: Texts, entry: ChatMessage): string {
  const { t } = texts
  if (entry.type === 'message') return labelled(texts, entry.user, entry.message)
  const verdict = typeof entry.playable === 'boolean' && t(entry.playable ? 'playable' : 'notPlayable')
  return labelled(texts, entry.word ?? '', [verdict, entry.definition].filter(Boolean).join('. ') || t('notFound'))
}

/** What a screen reader is told of an event, if anything. */
export function describeEvent(texts: Texts, game: ClientGame, event: WordifyEvent): string | undefined {
  if (event.type === 'move') return describeMove(texts, game, game.moves[event.index]!)
  if (event.type === 'turn' || event.type === 'gameOver') return describeTurn(texts, game)
  if (event.type === 'chat' && !event.isMine) return describeChat(texts, event.message)
}

export function describeProblem({ t, list }: Texts, problem: Problem): string {
  if (problem.reason === 'other') return problem.text
  if (problem.reason !== 'unknownWords') return t(problem.reason, problem)
  return t('unknownWords', { words: list(problem.words), count: problem.words.length })
}
