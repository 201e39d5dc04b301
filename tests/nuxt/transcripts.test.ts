import { expect, it } from 'vitest'
import { emptyState, squareOf } from '../browser/support/frames'
import { readTranscript, TRANSCRIPT_NAMES } from '../fixtures/transcripts'
import { openGame, wait } from './support/table'

/** The view in the form of a transcript's `expect` line. */
function shownState(view) {
  const numbers = (name, parent) => view.texts(name, parent).map(Number)
  const held = view.all('[data-part=rack] [data-part=tile], [data-candidate]')
  return {
    scores: numbers('player-score'),
    endBonuses: numbers('end-bonus'),
    toMove: view.parts('player').findIndex(({ dataset }) => 'toMove' in dataset) + 1 || null,
    tilesRemaining: numbers('tiles-remaining')[0],
    rack: held.map(({ dataset }) => ('blank' in dataset ? '_' : dataset.letter)).sort(),
    history: view
      .parts('move')
      .map((row) => (row.dataset.kind === 'boardMove' ? numbers('move-score', row)[0] : row.dataset.kind)),
    tilesOnBoard: Object.keys(view.board()).length,
    playerChats: view.parts('chat-message').length,
  }
}

async function layOut(view, placements) {
  await view.click('recall')
  for (const { pos, tile } of placements) {
    await view.click(view.rackTile(tile.value ? tile.letter : '_'))
    if (!tile.value) await view.pick(tile.letter)
    await view.click(view.square(squareOf(pos)))
  }
}

/** Does what a player would do to make the view send this frame. */
async function cause(view, { command, payload }) {
  if (command === 'say') return view.say(payload.message)
  if (command === 'askDefinition') return view.say(`!define ${payload.word}`)
  if (command === 'boardMove') return layOut(view, payload).then(() => view.click('submit'))
  await view.click(command === 'passMove' ? 'pass' : 'exchange')
  for (const { letter } of payload ?? []) {
    await view.click(view.part('exchange-picker').querySelector(`[data-letter="${letter}"][aria-pressed=false]`))
  }
  await view.click('confirm')
}

const inAnyOrder = (payload) => (Array.isArray(payload) ? payload.map((item) => JSON.stringify(item)).sort() : payload)

it.each(TRANSCRIPT_NAMES)('plays %s through the view', async (name) => {
  const { lines, players, tileValues } = readTranscript(name)
  const opening = lines.findIndex((line) => line.expect)
  const [frame, ...after] = lines.slice(0, opening).map((line) => line.receive)
  const { view, server } = await openGame({ frame, after, options: { initialState: emptyState(players), tileValues } })
  server.greeting = []

  for (const { send, receive, drop, expect: state } of lines.slice(opening)) {
    // The view asks after every tile, where a transcript asks once. The fake server answers those.
    if ((send ?? receive)?.command === 'potentialScore') continue
    if (receive) await server.send(receive)
    if (drop) await server.dropAndReturn()
    if (send) {
      const count = server.payloads(send.command).length
      await cause(view, send)
      // Chat waits a moment after a connection, for the server's replay.
      if (server.payloads(send.command).length === count) await wait(3000)
      expect(server.payloads(send.command).slice(count).map(inAnyOrder)).toEqual([inAnyOrder(send.payload)])
    }
    if (state) {
      const { board, rack, endBonuses, ...rest } = state
      expect(shownState(view)).toEqual({ ...rest, rack: rack ?? [], endBonuses: endBonuses ?? [] })
      if (board) expect(view.board()).toEqual(board)
    }
  }
  expect(view.part('result')).not.toBe(null)
})
