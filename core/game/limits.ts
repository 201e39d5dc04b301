/** Characters in a frame from the server. A whole game's `initialise` is about 25,000. */
export const MAX_FRAME_LENGTH = 1_000_000

/** Characters in a chat message that the player sends. */
export const MAX_MESSAGE_LENGTH = 2000

/** Characters in a word to define. */
export const MAX_WORD_LENGTH = 100

/** Chat messages that can wait for the connection. */
export const MAX_UNSENT_MESSAGES = 100

/** Characters in a tile's letter. */
export const MAX_LETTER_LENGTH = 4

/** Letters in a tile set. */
export const MAX_LETTERS = 200

export const MIN_PLAYERS = 2
export const MAX_PLAYERS = 4
export const MAX_MOVES = 5000
export const MAX_CHAT_ENTRIES = 200_000
