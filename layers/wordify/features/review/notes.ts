import type { GameRecord } from '../../../../core/records/record'
import type { ReviewedTurn } from './review'
import type { ReviewWording } from './wording'

/** The record with each verdict after the turn's own note. The first move's also holds `about`. */
export function withNotes(
  record: GameRecord,
  review: readonly ReviewedTurn[],
  about: string,
  { gradeOf, caveatOf, describe }: ReviewWording,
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
