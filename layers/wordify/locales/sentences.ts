// Puts the game's values into words, for the screen and for screen readers alike.
import type { WordifyEvent } from '../core/events'
import type { Game, Move, Seat } from '../core/game'
import { winnersOf } from '../core/history'
import type { Problem } from '../core/problems'
import type { ChatMessage, Tile } from '../core/types'
import type { Texts } from './texts'

export function playerName({ t }: Texts, game: Game, seat: Seat): string {
  return game.players[seat]?.name || t('player', { number: seat + 1 })
}

export function signed(amount: number): string {
  return amount > 0 ? `+${amount}` : String(amount)
}

export function describeTile({ t }: Texts, tile: Tile): string {
  if (tile.type === 'letter') return tile.value ? `${tile.letter}, ${t('points', { count: tile.value })}` : tile.letter
  return tile.assigned ? t('blankAs', { letter: tile.assigned }) : t('blank')
}

export function describeMove(texts: Texts, game: Game, { type, seat, words, score }: Move): string {
  const name = playerName(texts, game, seat)
  if (type !== 'boardMove') return texts.t(type === 'pass' ? 'passed' : 'exchanged', { name })
  const points = texts.t('points', { count: score })
  return texts.t('played', { name, points, words: words.map(({ word }) => word).join(', ') })
}

export function describeResult(texts: Texts, game: Game): string {
  const names = winnersOf(game).map((seat) => playerName(texts, game, seat))
  return texts.t(names.length > 1 ? 'tie' : 'wins', { name: names[0]!, names: texts.list(names) })
}

export function describeTurn(texts: Texts, game: Game): string {
  if (game.ended) return `${texts.t('gameOver')}: ${describeResult(texts, game)}`
  return texts.t(game.toMove === game.mySeat ? 'yourTurn' : 'theirTurn', { name: playerName(texts, game, game.toMove) })
}

function describeChat({ t }: Texts, entry: ChatMessage): string {
  return entry.type === 'message'
    ? `${entry.user}: ${entry.message}`
    : `${entry.word}: ${entry.definition || t('notFound')}`
}

/** What a screen reader is told of an event, if anything. */
export function describeEvent(texts: Texts, game: Game, event: WordifyEvent): string | undefined {
  if (event.type === 'move') return describeMove(texts, game, game.moves[event.index]!)
  if (event.type === 'turn' || event.type === 'gameOver') return describeTurn(texts, game)
  if (event.type === 'chat' && !event.isMine) return describeChat(texts, event.message)
}

export function describeProblem({ t, list }: Texts, problem: Problem): string {
  if (problem.reason === 'other') return problem.text
  if (problem.reason !== 'unknownWords') return t(problem.reason, problem)
  return t('unknownWords', { words: list(problem.words), count: problem.words.length })
}
