// Puts a record's turns into words, for the screen and for screen readers alike.
import { notationOf } from '../../../../core/game/history'
import { expectedTotals, type GameRecord, type RecordTurn } from '../../../../core/records/record'
import { isMove, knownRack, wordsOf } from '../../../../core/records/recordGame'
import type { RecordPosition } from '../../../../core/records/recordPositions'
import { labelled, signed } from '../../locales/sentences'
import type { Texts } from '../../locales/texts'
import { VIEWER_TEXTS } from '../../locales/sets/viewer'
import { lettersOf } from '../review/letters'

/** A turn put into words. */
export interface DescribedTurn {
  turn: RecordTurn
  name: string
  /** Those that a play made. */
  words: string[]
  /** What the history says beyond a live game's row. */
  detail: string
  sentence: string
  /** Says that the total does not follow from the score, or is empty. */
  warning: string
}

function exchangeSentence(texts: Texts, { tiles, count }: RecordTurn & { type: 'exchange' }, name: string): string {
  if (count === null) return texts.t('exchanged', { name })
  return texts.with(VIEWER_TEXTS).t(tiles.length ? 'exchangedThese' : 'exchangedCount', {
    name,
    count,
    letters: lettersOf(tiles),
  })
}

export function describeTurns(
  texts: Texts,
  { players, turns }: GameRecord,
  positions: readonly RecordPosition[],
): DescribedTurn[] {
  const { t } = texts.with(VIEWER_TEXTS)
  // A play that is challenged off has the words that it made on the board as it then stood.
  const wordsByPlay = new Map(
    turns.flatMap((turn, at) =>
      turn.type === 'boardMove' ? [[turn.play, wordsOf(turn.play, positions[at + 1]!.board)]] : [],
    ),
  )

  const totals = expectedTotals(turns)

  return turns.map((turn, at) => {
    const { name } = players[turn.seat]!
    const expected = totals[at]!
    const warning = expected === turn.total ? '' : t('wrongTotal', { total: turn.total, expected })
    const described = { turn, name, words: [], detail: '', warning }
    if (turn.type === 'boardMove') {
      const words = wordsByPlay.get(turn.play)!
      const points = t('points', { count: turn.score })
      return {
        ...described,
        words,
        sentence: t('played', { name, points, words: `${notationOf(turn.play)} ${words[0]}` }),
      }
    }
    if (turn.type === 'exchange') {
      const detail = lettersOf(turn.tiles) || (turn.count ? `×${turn.count}` : '')
      return { ...described, detail, sentence: exchangeSentence(texts, turn, name) }
    }
    if (turn.type === 'resign') return { ...described, sentence: t('resigned', { name }) }
    if (turn.type === 'timeOut') return { ...described, sentence: t('ranOutOfTime', { name }) }
    if (turn.type === 'lostChallenge') return { ...described, sentence: t('lostChallenge', { name }) }
    if (isMove(turn)) return { ...described, sentence: t('passed', { name }) }

    const left = lettersOf(turn.type === 'endBonus' ? turn.tiles : knownRack(turn))
    const letters = turn.type === 'challengedOff' ? wordsByPlay.get(turn.play)![0]! : left && `(${left})`
    const detail = t(`${turn.type}Row`, { letters }).trim()
    return { ...described, detail, sentence: labelled(texts, name, `${detail}, ${signed(turn.score)}`) }
  })
}
