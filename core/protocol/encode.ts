import { BLANK_KEY, unassigned } from '../game/tiles'
import type { Placement, Position, Tile } from '../game/types'
import type { Command } from './messages'

export interface WireTile {
  letter: string
  value: number
}

export function wireTile(tile: Tile): WireTile {
  return tile.type === 'blank'
    ? { letter: tile.assigned ?? BLANK_KEY, value: 0 }
    : { letter: tile.letter, value: tile.value }
}

export function wirePlacement({ pos, tile }: Placement): { pos: Position; tile: WireTile } {
  return { pos, tile: wireTile(tile) }
}

function frameOf(command: Command): [name: string, payload: unknown] {
  switch (command.type) {
    case 'score':
      return ['potentialScore', command.placements.map(wirePlacement)]
    case 'boardMove':
      return ['boardMove', command.placements.map(wirePlacement)]
    case 'exchange':
      // A blank exchanged with its letter on corrupts the rack on the server.
      return ['exchangeMove', command.exchanged.map((tile) => wireTile(unassigned(tile)))]
    case 'pass':
      return ['passMove', null]
    case 'say':
      return ['say', { message: command.message }]
    case 'define':
      // The dictionary tells "cat" from "CAT", which is an acronym or nothing.
      return ['askDefinition', { word: command.word.toLowerCase() }]
  }
}

export function encodeCommand(command: Command): string {
  const [name, payload] = frameOf(command)
  return JSON.stringify({ command: name, payload })
}

/** Always answered, for observers too, and changes nothing: the only way to test a quiet connection. */
export const PROBE: Command = { type: 'score', placements: [] }

/** Asks the server to leave out the chat and definitions that the client already has. */
export function resumeQuery(lastMessageNumber: number, lastDefinitionNumber: number): Record<string, string> {
  return {
    chatMessagesSinceMessageNumber: String(lastMessageNumber),
    definitionsSinceMessageNumber: String(lastDefinitionNumber),
  }
}
