// Puts a review into words: for the screen, for screen readers and for a record's notes.
import { clamp } from '@vueuse/core'
import type { ReviewedTurn } from './review'
import type { Advice, NamedMove } from './advice'
import type { Cost } from './cost'
import { nameOfMove, sortedLetters } from './moveText'
import type { Texts } from '../../locales/texts'
import { signed } from '../../locales/sentences'
import { useTexts } from '../../ui/useTexts'
import { REVIEW_TEXTS } from '../../locales/sets/review'

type Column = 'score' | 'leave' | 'equity' | 'gain' | 'winChance'

export interface ReviewSentences extends Pick<Texts<keyof typeof REVIEW_TEXTS.en>, 't'> {
  /** To a tenth. */
  points(amount: number): string
  /** It is 0% or 100% only for a certainty. */
  percent(chance: number): string
  nameOf(move: NamedMove): string
  /** A move's figures, in the order of their columns. */
  cellsOf(advice: Advice): Partial<Record<Column, string>>
  /** The points lost, or the chance where none are: "12.5" or "23%". */
  costInWords(cost: Cost): string
  describe(advice: Advice): string
  /** "Large miss −12.5", or nothing for a turn with no verdict. */
  gradeOf(turn: ReviewedTurn): string
  notListed(advice?: Advice): string
  /** Why a turn has no verdict. */
  caveatOf(turn: ReviewedTurn): string
}

export function useReviewSentences(): ReviewSentences {
  const texts = useTexts()
  const { t } = texts.with(REVIEW_TEXTS)

  const sentences: ReviewSentences = {
    t,
    points: (amount) => amount.toLocaleString(texts.locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
    percent: (chance) =>
      (chance % 1 ? clamp(chance, 0.01, 0.99) : chance).toLocaleString(texts.locale, { style: 'percent' }),
    nameOf: (move) => nameOfMove(texts, move),
    cellsOf: ({ score, leave, equity, gain, winChance, method }) => ({
      score: `${score}`,
      leave: sortedLetters(leave) || '–',
      // A search does not rank by equity, which would then seem out of order.
      ...(gain === undefined || method === 'equity'
        ? { equity: sentences.points(equity) }
        : { gain: method === 'endgame' ? signed(Math.round(gain)) : sentences.points(gain) }),
      ...(winChance !== undefined && { winChance: sentences.percent(winChance) }),
    }),
    costInWords: ({ loss, chanceLost }) => (loss ? sentences.points(loss) : sentences.percent(chanceLost)),
    describe: (advice) =>
      [
        `${advice.rank}. ${sentences.nameOf(advice)}`,
        ...Object.entries(sentences.cellsOf(advice)).map(([column, cell]) => `${t(column as Column)} ${cell}`),
      ].join(', '),
    gradeOf: ({ verdict }) =>
      verdict ? t(verdict.grade) + (verdict.isMiss ? ` −${sentences.costInWords(verdict)}` : '') : '',
    notListed: (advice) =>
      advice?.unknownWords?.length ? t('notListed', { words: advice.unknownWords.join(', ') }) : '',
    caveatOf: ({ ranking, noVerdict }) =>
      noVerdict === 'phony' ? sentences.notListed(ranking!.tried!) : noVerdict ? t(noVerdict) : '',
  }
  return sentences
}
