// Puts a review into words: for the screen, for screen readers and for a record's notes.
import { notationOf } from '../../../../core/game/history'
import type { ReviewedTurn } from './review'
import type { Advice, NamedMove } from './advice'
import { letterOf } from '../../../../core/game/tiles'
import type { Tile } from '../../../../core/game/types'
import type { Texts } from '../../locales/texts'
import { useTexts } from '../../ui/useTexts'
import { REVIEW_TEXTS } from './texts'

export const COLUMNS = ['score', 'leave', 'equity'] as const

export interface ReviewWording extends Pick<Texts, 't'> {
  say: Texts<keyof typeof REVIEW_TEXTS.en>['t']
  /** To a tenth. */
  points(amount: number): string
  /** "8H QUIZ", "Exchange UVV" or "Pass". */
  nameOf(move: NamedMove): string
  /** What stands in each of `COLUMNS`. */
  cellsOf(advice: Advice): string[]
  describe(advice: Advice): string
  /** "Large miss −12.5", or nothing for a turn with no verdict. */
  gradeOf(turn: ReviewedTurn): string
  notListed(advice?: Advice): string
  /** Why a turn has no verdict, or which of its words the list lacks. */
  caveatOf(turn: ReviewedTurn): string
}

const lettersOf = (tiles: readonly Tile[] = []): string =>
  tiles
    .map((tile) => letterOf(tile) || '?')
    .sort()
    .join('')

export function reviewWording(texts: Texts): ReviewWording {
  const { t } = texts
  const say: ReviewWording['say'] = (key, values) => texts.from(REVIEW_TEXTS, key, values)

  const wording: ReviewWording = {
    t,
    say,
    points: (amount) => amount.toLocaleString(texts.locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
    nameOf: ({ type, play, words, exchanged }) =>
      play ? `${notationOf(play)} ${words[0]}` : `${t(type as 'pass' | 'exchange')} ${lettersOf(exchanged)}`.trim(),
    cellsOf: ({ score, leave, equity }) => [`${score}`, lettersOf(leave) || '–', wording.points(equity)],
    describe: (advice) =>
      [
        `${advice.rank}. ${wording.nameOf(advice)}`,
        ...wording.cellsOf(advice).map((cell, at) => `${say(COLUMNS[at]!)} ${cell}`),
      ].join(', '),
    gradeOf: ({ verdict }) =>
      verdict ? say(verdict.grade) + (verdict.loss ? ` −${wording.points(verdict.loss)}` : '') : '',
    notListed: (advice) =>
      advice?.unknownWords?.length ? say('notListed', { words: advice.unknownWords.join(', ') }) : '',
    caveatOf: ({ verdict, noVerdict }) => (noVerdict ? say(noVerdict) : wording.notListed(verdict?.played)),
  }
  return wording
}

export const useReviewWording = (): ReviewWording => reviewWording(useTexts())
