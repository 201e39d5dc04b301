import { readFileSync } from 'node:fs'
import { AMERICAN_SPANISH_TILES, ENGLISH_TILES, SPANISH_TILES } from '../../../core/languages/tileSets'
import { sampleOptions } from '../../fixtures/ownerSite/page'
import { byKeys, goodPlay } from '../support/practiceGame'
import { expect, NEVER, shortGame, SMALL_DESKTOP, test, visit } from './support'

test.use(SMALL_DESKTOP)

const { initialState: SAMPLE, notifications: NOTIFICATIONS } = sampleOptions()

/** Starts the game again with other options, and no socket. */
function restart(page, options) {
  return page.evaluate((given) => {
    round.unmount()
    Wordify.createRound('#wordifyround', given)
  }, options)
}

test("the module adds to the site's object, and reads all that its page may pass", async ({ page, view, openSite }) => {
  const site = await openSite()
  site.greeting = NEVER
  await visit(page, site, 'north')

  await test.step('the names', async () => {
    const found = await page.evaluate(
      ({ boardString, tileValues }) => ({
        names: Object.keys(Wordify).sort(),
        size: Wordify.BOARD_SIZE,
        layout: Wordify.BOARD_LAYOUT,
        tiles: Wordify.fromBoardTextRepresentation(boardString, tileValues),
        bad: Wordify.fromBoardTextRepresentation('A,B', tileValues),
      }),
      SAMPLE,
    )
    expect(found.names.join(' ')).toBe(
      'BOARD_LAYOUT BOARD_SIZE createHome createRound createWordify fromBoardTextRepresentation',
    )
    expect(found).toMatchObject({ size: 15, layout: SAMPLE.boardLayout, bad: null, tiles: { length: 49 } })
    expect(found.tiles).toContainEqual({ position: { x: 7, y: 8 }, tile: { type: 'blank', assigned: 'E' } })
  })

  await test.step('seats from 1, in a bare state with either form of board and in updateState', async () => {
    const players = [...SAMPLE.players, ...SAMPLE.players]
    const seatsOf = (state) =>
      page.evaluate(async (given) => {
        const seats = () =>
          ['me', 'to-move'].map(
            (flag) =>
              [...document.querySelectorAll('[data-part=player]')].findIndex((row) =>
                row.hasAttribute(`data-${flag}`),
              ) + 1,
          )
        round.unmount()
        Wordify.createRound('#wordifyround', given)
        const atFirst = seats()
        await round.updateState({ ...given, playerToMove: 3 })
        return [atFirst, seats()]
      }, state)
    for (const board of [{}, { boardString: null, placedTiles: [] }]) {
      expect(await seatsOf({ ...SAMPLE, ...board, players, myPlayerNumber: 2, playerToMove: 1 })).toEqual([
        [2, 1],
        [2, 3],
      ])
    }
  })

  await test.step('updateNotifications', async () => {
    await expect(view.part('open-notifications')).not.toHaveAttribute('data-unread')
    await page.evaluate((list) => round.updateNotifications(list), NOTIFICATIONS)
    await expect(view.part('open-notifications')).toHaveAttribute('data-unread')
  })

  await test.step('the alphabet and counts of all three tile sets', async () => {
    for (const { values, counts, alphabet } of [ENGLISH_TILES, SPANISH_TILES, AMERICAN_SPANISH_TILES]) {
      const rack = [{ type: 'blank', assigned: null }]
      const tilesRemaining = Object.values(counts).reduce((sum, count) => sum + count) - 14
      const opening = { boardString: ','.repeat(224), moveHistory: [], rack, tilesRemaining }
      await restart(page, { ...SAMPLE, ...opening, tileValues: values })
      await view.rackTile('_').click()
      const letters = (options) => options.map(({ dataset }) => dataset.letter)
      expect(await view.part('blank-picker').locator('[data-letter]').evaluateAll(letters)).toEqual(alphabet)
      await view.part('close-dialog').click()
      await view.part('tiles-remaining').click()
      await expect(view.part('unseen').locator('[data-letter=S][data-count]')).toHaveAttribute(
        'data-count',
        `${counts.S}`,
      )
      await view.part('close-dialog').click()
    }
  })

  await test.step('a board that cannot be read, and a chat line in its own form', async () => {
    const chatMessages = [{ type: 'text', user: 'south', text: 'good luck', when: 1777996847000 }]
    await restart(page, { initialState: { ...SAMPLE, boardString: 'A,B', chatMessages }, isLoggedIn: true })
    await expect(view.part('chat-message')).toContainText('good luck')
    expect(await view.board()).toEqual({})
  })

  await test.step('createWordify reads the same state', async () => {
    await page.evaluate((state) => (round.unmount(), void Wordify.createWordify('#wordifyround', state)), SAMPLE)
    expect(Object.keys(await view.board())).toHaveLength(49)
    await expect(view.part('player').first()).toHaveAttribute('data-me')
    await expect(page).toHaveTitle('Wordify')
  })
})

test('the same file serves the old page, as a classic script', async ({ page, view, openSite }) => {
  const site = await openSite(shortGame(), 'old')
  await visit(page, site, 'north', '?from=lobby#top')
  await view.expectDraft('CATSER_')
  await byKeys(page)(goodPlay(site.game.room.stateFor(0)))
  await expect(view.part('move')).toHaveCount(1)
  await expect(view.part('open-notifications')).toHaveCount(0)

  site.game.say('players', 'south', 'well played')
  await visit(page, site, null)
  await expect(view.part('chat-message')).toContainText('well played')
  await view.say('hello')
  await expect(page.getByText('Only the players can chat here.').first()).toBeVisible()
})

test("nothing of the site's is in the plain bundle", () => {
  const bundle = ['wordify.umd.js', 'wordify-ui.css'].map((name) => readFileSync(`dist/${name}`, 'utf8')).join()
  const round = readFileSync('dist/round.js', 'utf8')
  const marks = ['/push/subscribe', '/api/notifications', 'create-lobby', 'push-offer', 'wf-dropdown']
  expect(marks.filter((mark) => bundle.includes(mark) || !round.includes(mark))).toEqual([])
})
