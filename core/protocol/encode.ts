import { BLANK_KEY, unassigned } from '../game/tiles'
import type { Placement, Position, Tile } from '../game/types'
import type { Command, Frame } from './messages'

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

export function commandFrame(command: Command): Frame {
  switch (command.type) {
    case 'score':
      return { command: 'potentialScore', payload: command.placements.map(wirePlacement) }
    case 'boardMove':
      return { command: 'boardMove', payload: command.placements.map(wirePlacement) }
    case 'exchange':
      // A blank exchanged with its letter on corrupts the rack on the server.
      return { command: 'exchangeMove', payload: command.exchanged.map((tile) => wireTile(unassigned(tile))) }
    case 'pass':
      return { command: 'passMove', payload: null }
    case 'resign':
      return { command: 'resignMove', payload: null }
    case 'challenge':
      return { command: 'challengeMove', payload: { moveCount: command.moveCount } }
    case 'say':
      return { command: 'say', payload: { message: command.message } }
    case 'define':
      // The dictionary tells "cat" from "CAT", which is an acronym or nothing.
      return { command: 'askDefinition', payload: { word: command.word.toLowerCase() } }
  }
}

export function encodeCommand(command: Command): string {
  return JSON.stringify(commandFrame(command))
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
