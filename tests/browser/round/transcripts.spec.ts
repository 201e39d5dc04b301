import { ENGLISH_TILES } from '../../../core/languages/tileSets'
import { pageState, sampleOptions } from '../../fixtures/ownerSite/page'
import { recordedGame } from '../../fixtures/ownerSite/recordedGame'
import { readRecording } from '../../fixtures/ownerSite/recordings'
import { readTranscript, TRANSCRIPT_NAMES } from '../../fixtures/transcripts'
import { expect, NEVER, reconnect, SMALL_DESKTOP, test, visit } from './support'

// A phone builds its history and its chat only when they are opened.
test.use(SMALL_DESKTOP)

const SOON = { intervals: [10, 50, 250] }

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
      title: document.title,
    }
  })
}

async function expectShown(page, view, { board, rack, endBonuses, ...rest }, game) {
  const title = titleAt(rest, game.snapshot().playerNumber)
  await expect
    .poll(() => shownState(page), SOON)
    .toEqual({ ...rest, title, rack: rack ?? [], endBonuses: endBonuses ?? [] })
  if (board) expect(await view.board()).toEqual(board)
}

const inAnyOrder = (payload) => (Array.isArray(payload) ? payload.map((item) => JSON.stringify(item)).sort() : payload)

/** Runs in the page. The view's own tests make these moves by hand. */
function cause({ command, payload }) {
  const { controller } = round
  const tileOf = ({ letter, value }) =>
    value ? { type: 'letter', letter, value } : { type: 'blank', assigned: letter }
  if (command === 'say') controller.sendChatMessage(payload.message)
  if (command === 'askDefinition') controller.requestDefinition(payload.word)
  if (command === 'passMove') controller.submitPassMove()
  if (command === 'exchangeMove') controller.submitExchangeMove(payload.map(tileOf))
  if (command === 'boardMove') controller.submitBoardMove(payload.map(({ pos, tile }) => ({ pos, tile: tileOf(tile) })))
}

function titleAt({ toMove }, seat) {
  return toMove === null ? 'Wordify | Game Over' : toMove === seat ? 'Wordify | Your Move' : 'Wordify'
}

test("the stand-in writes the state that the site's own page has", () => {
  const game = recordedGame(readTranscript('english-two-players'))
  const end = game.lines.findIndex((line) => line.expect?.history.length === 12)
  for (const { receive } of game.lines.slice(0, end)) if (receive) game.note(receive)
  const comparable = ({ players, rack, lastMoveReceived, ...state }) => ({
    ...state,
    lastMoveReceived: typeof lastMoveReceived,
    players: players.map((player) => [Object.keys(player), player.name, player.score, player.endBonus]),
    rack: inAnyOrder(rack),
    boardLayout: null,
  })
  expect(comparable(pageState('current', game.snapshot(), game.tileValues))).toEqual(
    comparable(sampleOptions().initialState),
  )
})

test('a game recorded on the real server plays through', async ({ page, view, openSite }) => {
  const lines = readRecording('ended-by-passes')
    .filter(({ seat, frame }) => seat === 1 && frame.command !== 'potentialScore')
    .map(({ to, frame }) => ({ [to === 'server' ? 'send' : 'receive']: frame }))
  const game = recordedGame({ lines, seat: 1, tileValues: ENGLISH_TILES.values })
  const site = await openSite(game)
  await visit(page, site, game.user)
  await expect.poll(() => site.connections).toBe(1)

  for (const { send, receive } of lines) {
    if (receive) game.send(receive)
    if (!send) continue
    await expect(view.part('pass')).toBeEnabled()
    const request = game.nextRequest()
    await (send.command === 'boardMove' ? view.type('G8', 'deet\n') : page.evaluate(cause, send))
    expect(await request).toEqual(send)
  }

  const history = [10, 22, 'pass', 'pass', 'pass', 'pass']
  const end = { scores: [-1, 11], endBonuses: [-11, -11], toMove: null, tilesRemaining: 79, history }
  await expect.poll(() => shownState(page)).toMatchObject({ ...end, tilesOnBoard: 7 })
})

for (const name of TRANSCRIPT_NAMES) {
  test(`${name} plays through, and the page alone paints its middle and end`, async ({ page, view, openSite }) => {
    const game = recordedGame(readTranscript(name))
    const site = await openSite(game)
    const stops = []
    await page.clock.install()
    await visit(page, site, game.user)
    await expect.poll(() => site.connections).toBe(1)

    for (const { send, receive, drop, expect: state } of game.lines) {
      if ((send ?? receive)?.command === 'potentialScore') continue
      if (receive) game.send(receive)
      if (drop) await reconnect(page, site)
      if (send) {
        const request = game.nextRequest()
        await page.evaluate(cause, send)
        expect(inAnyOrder((await request).payload)).toEqual(inAnyOrder(send.payload))
      }
      if (state) {
        await expectShown(page, view, state, game)
        stops.push({ state, snapshot: game.snapshot() })
      }
    }

    const middle = stops.slice(0, stops.length / 2).findLast(({ state }) => state.board)
    site.greeting = NEVER
    for (const { state, snapshot } of [middle, stops.at(-1)]) {
      game.note({ command: 'initialise', payload: snapshot })
      await page.reload()
      await expectShown(page, view, { ...state, playerChats: 0 }, game)
    }
    await expect(view.part('result')).toBeVisible()
  })
}
