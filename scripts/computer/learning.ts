import { readFileSync, writeFileSync } from 'node:fs'
import { format, resolveConfig } from 'prettier'
import { withoutTiles } from '../../core/game/tiles'
import type { Tile } from '../../core/game/types'
import type { Language } from '../../core/languages/languages'
import { lexiconFromBytes, type Lexicon } from '../../engine/words/lexicon'
import { wordFile } from '../words/wordFiles'
import type { PlayedTurn } from './selfPlay'

export function builtLexicon(language: Language): Lexicon {
  return lexiconFromBytes(readFileSync(wordFile(language)), language)
}

export function leaveOf({ situation, choice }: PlayedTurn): Tile[] {
  if (choice.type === 'pass') return [...situation.rack]
  return withoutTiles(
    situation.rack,
    choice.type === 'boardMove' ? choice.placements.map(({ tile }) => tile) : choice.exchanged,
  )
}

/** Replaces some members of a file of weights in engine/computer/. */
export async function saveWeights(name: string, members: Record<string, readonly number[]>): Promise<void> {
  const file = new URL(`../../engine/computer/${name}.json`, import.meta.url)
  const json = JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), ...members })
  writeFileSync(file, await format(json, { ...(await resolveConfig(file)), parser: 'json' }))
}
