import { readFileSync } from 'node:fs'
import { readTranscript } from '../../fixtures/transcripts'
import { boardMove, definitions, initialise, passMove, transcriptAt } from '../support/frames'
import { expect, openGame, PHONE, test } from '../support/table'

test.use(PHONE)

test('the history keeps its newest move in view, and a word pressed there shows its definition', async ({
  page,
  view,
}) => {
  const moves = Array.from({ length: 41 }, (_, index) => passMove(index))
  const server = await openGame(page, { frame: initialise({ moves }) })
  await view.openPanel('history')
  await expect(view.part('move').last()).toBeInViewport()
  server.send(boardMove(41, 'H8', 'HELLO', 24))
  await expect(view.part('move').last()).toContainText(/HELLO\s+24/)
  await expect(view.part('move').last()).toBeInViewport()

  await view.part('word').tap()
  await server.next('askDefinition')
  server.send(definitions(1, 'hello', ['a greeting'], 1))
  await expect(view.part('definition').filter({ visible: true })).toBeInViewport()
})

test("the downloaded record's totals end at the scoreboard's, and a row of the history starts a replay", async ({
  page,
  view,
}) => {
  const { players } = readTranscript('spanish-three-players')
  const { frame, options, expected } = transcriptAt('spanish-three-players')
  await openGame(page, { frame, options })
  const downloading = page.waitForEvent('download')
  await view.part('result').locator('[data-part=export]').click()
  const download = await downloading
  expect(download.suggestedFilename()).toBe(`${players.join('-')}.gcg`)
  const lines = readFileSync(await download.path(), 'utf8').split('\n')
  expect(lines[0]).toBe('#character-encoding UTF-8')
  const lastLineOf = (player) => lines.findLast((line) => line.startsWith(`>${player}:`))
  expect(players.map((player) => Number(lastLineOf(player).split(' ').at(-1)))).toEqual(expected.scores)
  await view.showMove(1)
})
