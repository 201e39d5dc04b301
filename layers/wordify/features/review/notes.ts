import type { GameRecord } from '../../../../core/records/record'
import type { ReviewedTurn } from './review'
import type { ReviewSentences } from './sentences'

/** The record with each verdict after the turn's own note. The first move's also holds `about`. */
export function withNotes(
  record: GameRecord,
  review: readonly ReviewedTurn[],
  about: string,
  { gradeOf, caveatOf, describe }: ReviewSentences,
): GameRecord {
  const turns = record.turns.map((turn) => {
    const reviewed = review.find((other) => other.turn === turn)
    if (!reviewed) return turn
    const best = reviewed.verdict?.best.map(describe) ?? []
    const lines = [turn.note, gradeOf(reviewed), caveatOf(reviewed), ...best, reviewed.step === 1 ? about : '']
    return { ...turn, note: lines.join('\n') }
  })
  return { ...record, turns }
}
