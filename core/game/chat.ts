import type { ChatMessage } from './types'

export const DEFINITIONS_PER_WORD = 2

export type ChatEntry = ChatMessage & { when: number }
export type SaidMessage = Extract<ChatEntry, { type: 'message' }>
export type Definition = Extract<ChatEntry, { type: 'definition' }>

/** What a line in the chat box asks for. */
export type ChatCommand = { type: 'say'; message: string } | { type: 'define'; word: string }
