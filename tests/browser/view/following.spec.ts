import { readFileSync } from 'node:fs'
import { SPANISH_TILES } from '../../../layers/wordify/core/tileSets'
import { readTranscript } from '../../fixtures/transcripts'
import { definitions, initialise, squareOf, transcriptAt } from '../support/frames'
import { DESKTOP, expect, openGame, PHONE, test } from '../support/table'

const GAMES = [
  { name: 'english-two-players', device: DESKTOP, locale: 'en' },
  { name: 'spanish-three-players', device: PHONE, locale: 'es' },
  { name: 'observer-four-players', device: PHONE, locale: 'en' },
]

const TILES_IN_A_SET = 100

const lettersOf = ({ payload }) =>
  Object.fromEntries(
    (payload.placed ?? []).map(({ pos, tile }) => [
      squareOf(pos),
      tile.value ? tile.letter : tile.letter.toLowerCase(),
    ]),
  )
const boardAfter = (moves, count) => Object.assign({}, ...moves.slice(0, count).map(lettersOf))
const sum = (numbers) => numbers.reduce((total, number) => total + Number(number), 0)

for (const { name, device, locale } of GAMES) {
  test.describe(name, () => {
    test.use(device)
    const { players, seat } = readTranscript(name)

    async function openAt(page, count) {
      const game = transcriptAt(name, count)
      return { ...game, server: await openGame(page, { frame: game.frame, options: { ...game.options, locale } }) }
    }

    test('the last move is marked with its score until the next', async ({ page, view }) => {
      const { server, moves } = await openAt(page, 1)
      for (const move of moves.slice(0, 7)) {
        server.send(move)
        await expect.poll(view.lastMove).toEqual(lettersOf(move))
        const { overallScore } = move.payload.summary
        await expect(view.part('last-move-score')).toHaveText(overallScore ? [String(overallScore)] : [])
      }
    })

    test("the history has each move's square, seven-tile plays and running totals", async ({ page, view }) => {
      const { moves } = await openAt(page)
      await view.openPanel('history')
      for (const [index, { command, payload }] of moves.entries()) {
        const row = view.part('move').nth(index)
        await expect(row.locator('[data-part=bingo]')).toHaveCount(Number(payload.placed?.length === 7))
        if (command !== 'playerBoardMove') continue
        const { direction, wordsMade } = payload.summary
        await expect(row.getByRole('button').first()).toHaveText(
          direction === 'horizontal' ? /^\d+[A-O]$/ : /^[A-O]\d+$/,
        )
        await expect(row.locator('[data-part=word]')).toHaveText(wordsMade.map(({ word }) => word))
        await expect(row.getByTitle('Total')).toHaveText(String(payload.players[index % players.length].score))
      }
    })

    test('a replay shows earlier boards and scores, and new moves do not end it', async ({ page, view }) => {
      const { server, moves } = await openAt(page, 7)
      const expectMove = async (count) => {
        await expect.poll(view.board).toEqual(boardAfter(moves, count))
        const { payload } = moves.slice(0, count).findLast((move) => move.payload.players)
        await expect(view.part('player-score')).toHaveText(payload.players.map(({ score }) => String(score)))
      }
      await view.showMove(1)
      await expectMove(2)
      for (const [key, count] of Object.entries({ ArrowRight: 3, End: 7, Home: 1, ArrowLeft: 1 })) {
        await page.keyboard.press(key)
        await expectMove(count)
      }
      await page.getByRole('button', { name: /Next move|Jugada siguiente/ }).click()
      server.send(moves[7])
      await expect(page.getByText(/1 new move|1 jugada nueva/)).toBeVisible()
      await expectMove(2)
      await view.part('back-to-game').click()
      await expectMove(8)
    })

    test('the unseen tiles are the set, less the board and the rack', async ({ page, view }) => {
      const { expected } = await openAt(page, 7)
      await view.part('tiles-remaining').click()
      const entries = await view
        .part('unseen')
        .locator('[data-count]')
        .evaluateAll((items) => items.map(({ dataset }) => [dataset.letter, Number(dataset.count)]))
      const unseen = Object.fromEntries(entries)
      const rack = expected.rack ?? []
      expect(sum(Object.values(unseen))).toBe(TILES_IN_A_SET - expected.tilesOnBoard - rack.length)
      const seenBlanks = [...Object.values(await view.board()), ...rack].filter(
        (letter) => letter === letter.toLowerCase(),
      )
      expect(unseen._ ?? 0).toBe(2 - seenBlanks.length)
      const vowels = sum([...'AEIOU'].map((vowel) => unseen[vowel] ?? 0))
      await expect(view.part('unseen')).toContainText(`${vowels} ${locale === 'en' ? 'vowels' : 'vocales'}`)
    })

    test('pressing a word asks for its definition, and starts no replay', async ({ page, view }) => {
      const { server, moves } = await openAt(page, 3)
      const { word } = moves[0].payload.summary.wordsMade[0]
      await view.openPanel('history')
      await view.part('word').first().press('Enter')
      if (seat) {
        expect((await server.next('askDefinition')).word.toUpperCase()).toBe(word)
        server.send(definitions(1, word, ['a meaning'], 1))
        await expect(view.part('definition')).toBeInViewport()
      } else await expect(view.part('notice')).toHaveText('Only players can look up words.')
      await expect(view.part('back-to-game')).toHaveCount(0)
    })

    test('the result card names the winner, is there after a reload, and can be dismissed', async ({ page, view }) => {
      const { scores, endBonuses, history } = (await openAt(page)).expected
      await page.reload()
      const card = view.part('result')
      await expect(card.getByRole('heading')).toContainText(players[scores.indexOf(Math.max(...scores))])
      for (const [at, player] of players.entries()) {
        const own = history.filter((score, index) => index % players.length === at && typeof score === 'number')
        const row = card.getByRole('listitem').filter({ hasText: player })
        await expect(row).toContainText(new RegExp(`${scores[at]}.*(for|por) ${Math.max(...own)}.*${endBonuses[at]}$`))
      }
      await expect(card.locator('polyline')).toHaveCount(players.length)
      await view.part('close-result').click()
      await expect(card).toHaveCount(0)
      await page.getByRole('button', { name: /Show result|Ver resultado/ }).click()
      await expect(card).toBeVisible()
    })

    test("the exported file's totals end at the scoreboard's", async ({ page, view }) => {
      const { expected } = await openAt(page)
      const downloading = page.waitForEvent('download')
      await view.part('result').locator('[data-part=export]').click()
      const download = await downloading
      expect(download.suggestedFilename()).toBe(`${players.join('-')}.gcg`)
      const lines = readFileSync(await download.path(), 'utf8').split('\n')
      expect(lines[0]).toBe('#character-encoding UTF-8')
      const totalOf = (player) =>
        Number(
          lines
            .findLast((line) => line.startsWith(`>${player}:`))
            .split(' ')
            .at(-1),
        )
      expect(players.map(totalOf)).toEqual(expected.scores)
    })
  })
}

test.describe('on a desktop', () => {
  test.use(DESKTOP)

  test('the draft is intact after a replay', async ({ page, view }) => {
    await openGame(page)
    await view.type('A1', 'cz')
    await view.showMove(0)
    await expect(page.locator('[data-candidate]')).toHaveCount(0)
    await page.keyboard.type('a')
    await page.keyboard.press('Escape')
    await view.expectDraft('ATSER', { A1: 'C', B1: 'z' })
  })

  test('rows are not selectable in a state with no placements', async ({ page, view }) => {
    await openGame(page, { options: { websocketUrl: null } })
    await page.evaluate(() => {
      const moveHistory = [{ type: 'boardMove', overallScore: 8, wordsMade: [{ word: 'HI', score: 8 }] }]
      game.updateState({ ...options.initialState, moveHistory })
    })
    await view.part('move-score').click()
    await expect(view.part('back-to-game')).toHaveCount(0)
    await expect(view.part('move').getByRole('button')).toHaveText(['HI'])
  })

  for (const [name, game] of Object.entries({
    'is unknown': { options: { tileValues: { ...SPANISH_TILES.values, K: 8 } } },
    'contradicts the game': { frame: initialise({ rack: 'ZZ' }) },
  })) {
    test(`unseen tiles are not offered when the tile set ${name}`, async ({ page, view }) => {
      await openGame(page, game)
      await view.part('tiles-remaining').click()
      await expect(view.part('tiles-remaining')).not.toHaveRole('button')
      await expect(view.part('unseen')).toHaveCount(0)
    })
  }
})
