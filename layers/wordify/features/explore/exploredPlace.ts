// An explored position is kept in its history entry, which outlives a reload and goes when the visitor goes back.
import type { InjectionKey } from 'vue'

/** The turns of the record that were played when Explore was pressed, or the position that it has become. */
export type ExploredPlace = { turns: number } | { cgp: string }

/** The mark of the record whose viewer comes back to what was explored from it. */
export const exploredGameKey: InjectionKey<() => string> = Symbol('explored game')

/** Safari refuses a page that writes to its history too often. */
export const KEEPING_DELAY = 100

const VERSION = 1

export function keepExplored(game: string, place: ExploredPlace): void {
  history.replaceState({ ...history.state, wordifyExplored: { version: VERSION, game, place } }, '')
}

export function keptExplored(game: string): ExploredPlace | undefined {
  const kept = history.state?.wordifyExplored
  return kept?.version === VERSION && kept.game === game ? kept.place : undefined
}
