import type { SeatKind } from '#shared/games'

export function hasSeveralPeople(seats: readonly SeatKind[]): boolean {
  return seats.filter((kind) => kind === 'human').length > 1
}
