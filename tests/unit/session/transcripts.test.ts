import { describe, expect, it } from 'vitest'
import { squareName } from '../../../core/game/board'
import { draftFault, sortedKeys, textOf } from '../../fixtures/client'
import { useFakeTimers } from '../../fixtures/fakeTimers'
import { playTranscript } from '../../fixtures/playTranscript'
import { readTranscript, TRANSCRIPT_NAMES } from '../../fixtures/transcripts'

useFakeTimers()

function viewOf({ game, draft, chat }) {
  const { players, ended, toMove, tilesRemaining, moves } = game.current
  const board = game.board.flatMap((tile, square) => (tile ? [[squareName(square), textOf([tile])]] : []))
  return {
    scores: players.map(({ score }) => score),
    endBonuses: ended ? players.map(({ endBonus }) => endBonus) : null,
    toMove: ended ? null : toMove + 1,
    tilesRemaining,
    rack: game.isSeated ? sortedKeys([...draft.tiles.values()].map(({ tile }) => tile)) : null,
    history: moves.map(({ type, score }) => (type === 'boardMove' ? score : type)),
    tilesOnBoard: board.length,
    playerChats: chat.log.entries.filter(({ type }) => type === 'message').length,
    board: Object.fromEntries(board),
  }
}

describe.each(TRANSCRIPT_NAMES)('the transcript %s', (name) => {
  it('shows what it expects, with every tile in the draft throughout', async () => {
    const client = await playTranscript(name, (line, client) => {
      expect(draftFault(client)).toBeUndefined()
      const view = viewOf(client)
      if (line.expect) expect(view).toEqual({ board: view.board, ...line.expect })
    })
    expect(client.events.filter(({ type }) => type === 'badFrame')).toEqual([])
    expect(client.chat.outbox).toEqual([])
  })

  it('sends its frames and no others, and reconnects only when dropped', async () => {
    const client = await playTranscript(name, (line, { takeSent }) =>
      expect(takeSent()).toEqual(line.send ? [line.send] : []),
    )
    expect(client.sockets).toHaveLength(1 + readTranscript(name).lines.filter(({ drop }) => drop).length)
  })

  it('finds the direction that the server gives for each move', async () => {
    await playTranscript(name, ({ receive }, { game }) => {
      if (receive?.command !== 'playerBoardMove') return
      const direction = { horizontal: 'across', vertical: 'down' }[receive.payload.summary.direction]
      expect(game.current.moves.at(-1).play.direction).toBe(direction)
    })
  })

  it('tells the host of each move once, and of the end once', async () => {
    const { events, game } = await playTranscript(name)
    expect(events.filter(({ type }) => type === 'move').map(({ index }) => index)).toEqual([
      ...game.current.moves.keys(),
    ])
    expect(events.filter(({ type }) => type === 'gameOver')).toHaveLength(1)
  })
})
