import type { ChatMessage } from './types'

export const DEFINITIONS_PER_WORD = 2

/** A word as it is looked up: without the quotes, question mark or other punctuation that was typed round it. */
export function bareWord(text: string): string {
  return /[\p{L}\p{N}](?:.*[\p{L}\p{M}\p{N}])?/su.exec(text)?.[0] ?? ''
}

export type ChatEntry = ChatMessage & { when: number }
export type SaidMessage = Extract<ChatEntry, { type: 'message' }>
export type Definition = Extract<ChatEntry, { type: 'definition' }>

/** What a line in the chat box asks for. */
export type ChatCommand = { type: 'say'; message: string } | { type: 'define'; word: string }
