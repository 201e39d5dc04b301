import { readTranscript, TRANSCRIPT_NAMES } from '../../fixtures/transcripts'
import { emptyState, squareOf } from '../support/frames'
import { mouseOf } from '../support/pointers'
import { DESKTOP, expect, openGame, test } from '../support/table'

test.use(DESKTOP)

/** The page in the form of a transcript's `expect` line. */
function shownState(page) {
  return page.evaluate(() => {
    const all = (part, within = document) => [...within.querySelectorAll(`[data-part=${part}]`)]
    const numbers = (part, within) => all(part, within).map(({ textContent }) => Number(textContent))
    const played = all('tile', all('board')[0]).filter(({ dataset }) => !('candidate' in dataset))
    const held = document.querySelectorAll('[data-part=rack] [data-part=tile], [data-candidate]')
    return {
      scores: numbers('player-score'),
      endBonuses: numbers('end-bonus'),
      toMove: all('player').findIndex(({ dataset }) => 'toMove' in dataset) + 1 || null,
      tilesRemaining: numbers('tiles-remaining')[0],
      rack: [...held].map(({ dataset }) => ('blank' in dataset ? '_' : dataset.letter)).sort(),
      history: all('move').map((row) =>
        row.dataset.kind === 'boardMove' ? numbers('move-score', row)[0] : row.dataset.kind,
      ),
      tilesOnBoard: played.length,
      playerChats: all('chat-message').length,
    }
  })
}

async function layOut(page, view, placements) {
  await view.part('recall').click()
  for (const { pos, tile } of placements) {
    await mouseOf(page).drag(view.rackTile(tile.value ? tile.letter : '_'), view.square(squareOf(pos)))
    if (!tile.value) await view.pick(tile.letter)
  }
}

/** Does what a player would do to make the view send this frame. */
async function cause(page, view, { command, payload }) {
  if (command === 'say') return view.say(payload.message)
  if (command === 'askDefinition') return view.say(`!define ${payload.word}`)
  if (command === 'boardMove') {
    await layOut(page, view, payload)
    await expect(view.part('potential-score')).toHaveText(String(payload.length * 10))
    return view.part('submit').click()
  }
  await view.part(command === 'passMove' ? 'pass' : 'exchange').click()
  for (const { letter } of payload ?? []) {
    await view.part('exchange-picker').locator(`[data-letter="${letter}"][aria-pressed=false]`).first().click()
  }
  await view.part('confirm').click()
}

const inAnyOrder = (payload) => (Array.isArray(payload) ? payload.map((item) => JSON.stringify(item)).sort() : payload)

for (const name of TRANSCRIPT_NAMES) {
  test(`${name} plays through the view`, async ({ page, view }) => {
    test.slow()
    const { lines, players, tileValues } = readTranscript(name)
    const opening = lines.findIndex((line) => line.expect)
    const [frame, ...after] = lines.slice(0, opening).map((line) => line.receive)
    await page.clock.install()
    await page.emulateMedia({ reducedMotion: 'reduce' })
    const server = await openGame(page, { frame, after, options: { initialState: emptyState(players), tileValues } })
    server.greeting = []

    for (const { send, receive, drop, expect: state } of lines.slice(opening)) {
      // The view asks after every tile, where a transcript asks once. The mock server answers those.
      if ((send ?? receive)?.command === 'potentialScore') continue
      if (receive) server.send(receive)
      if (drop) await server.dropAndReturn()
      if (send) {
        const count = server.payloads(send.command).length
        await cause(page, view, send)
        expect(inAnyOrder(await server.next(send.command, count + 1))).toEqual(inAnyOrder(send.payload))
      }
      if (state) {
        const { board, rack, endBonuses, ...rest } = state
        await expect.poll(() => shownState(page)).toEqual({ ...rest, rack: rack ?? [], endBonuses: endBonuses ?? [] })
        if (board) expect(await view.board()).toEqual(board)
      }
    }
    await expect(view.part('result')).toBeVisible()
  })
}
