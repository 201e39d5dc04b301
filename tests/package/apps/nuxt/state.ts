/** A game whose first player and rack are named by `id`. */
export function stateOf(id) {
  return {
    myPlayerNumber: 0,
    playerToMove: 0,
    players: [
      { name: id, score: 0, connected: true },
      { name: 'south', score: 0, connected: false, lastSeen: 1_700_000_000_000 },
    ],
    moveHistory: [],
    tilesRemaining: 86,
    chatMessages: [],
    lastChatMessageReceived: 0,
    lastDefinitionReceived: 0,
    rack: [...id].map((letter) => ({ type: 'letter', letter, value: 1 })),
    placedTiles: [],
  }
}
