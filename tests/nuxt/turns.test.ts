import { expect, it } from 'vitest'
import { boardMove, initialise, passMove, WHEN, wireTiles } from '../browser/support/frames'
import { openGame, textOf, wait } from './support/table'

const THEIR_TURN = initialise({ moves: [boardMove(0, 'H8', 'HELLO')] })

it('shows the potential score of the latest draft alone, and lets 0 be submitted', async () => {
  const { view, server } = await openGame()
  expect(view.text('potential-score')).toBe('Place tiles to see score')
  await view.type('A1', 'ca')
  expect(view.text('potential-score')).toBe('20')

  server.answersScores = false
  await view.keys('t')
  await view.keys('s')
  view.expectDraft('ER_', { A1: 'C', B1: 'A', C1: 'T', D1: 'S' })
  await server.reply('potentialScore', { potentialScore: 99 })
  expect(server.payloads('potentialScore').at(-1)).toHaveLength(4)
  expect(view.text('potential-score')).toBe('…')
  await server.reply('potentialScore', { potentialScore: 0 })
  expect(view.text('potential-score')).toBe('0')
  expect(view.part('submit').disabled).toBe(false)
})

it('asks at submit for the letter of a blank that has none', async () => {
  const { view, server } = await openGame()
  await view.click(view.rackTile('_'))
  await view.click('close-dialog')
  await view.click(view.square('M8'))
  await view.click('close-dialog')
  view.expectDraft('CATSER', { M8: '_' })
  await view.click('submit')
  await view.pick('S')
  expect(server.payloads('boardMove')).toEqual([])
  await view.click('submit')
  expect(server.payloads('boardMove')).toMatchObject([[{ tile: { letter: 'S', value: 0 } }]])
})

it('sends a move once, however often its button is pressed', async () => {
  const { view, server } = await openGame()
  await view.type('M8', 's')
  for (let count = 0; count < 3; count++) view.part('submit').click()
  await view.keys('{Enter}')
  await view.say('done')
  expect([server.payloads('say').length, server.payloads('boardMove').length]).toEqual([1, 1])
})

it('needs a tile for an exchange, and gives up a blank without its letter', async () => {
  const { view, server } = await openGame()
  await view.type('A1', 'z')
  await view.click('exchange')
  expect(view.part('confirm').disabled).toBe(true)
  await view.click(view.part('exchange-picker').querySelector('[data-blank]'))
  await view.click('confirm')
  expect(server.payloads('exchangeMove')).toEqual([[{ letter: '_', value: 0 }]])
})

it('offers no exchange from an empty bag', async () => {
  const { view } = await openGame({ frame: initialise({ tilesRemaining: 0 }) })
  expect([view.part('pass').disabled, view.part('exchange').disabled]).toEqual([false, true])
})

it('waits for a pass to be confirmed', async () => {
  const { view, server } = await openGame()
  await view.click('pass')
  await view.click(view.button('Cancel'))
  await view.click('pass')
  expect(server.received).toEqual([])
  await view.click('confirm')
  expect(server.received).toEqual([{ command: 'passMove', payload: null }])
})

it.each([
  ['ÑU is not in the dictionary.', 'en', 'The following words are not in the scrabble dictionary: ["\\209U"]'],
  ['La primera palabra debe cubrir la estrella.', 'es', 'First move must go through the star.'],
  ['The <b>moon</b> is full', 'en', 'The <b>moon</b> is full'],
])('keeps the tiles of a refused move, and says: %s', async (sentence, locale, error) => {
  const { view, server } = await openGame({ options: { locale } })
  await view.type('A1', 'cat')
  await view.click('submit')
  await server.reply('error', { error })
  expect(view.text('notice')).toBe(sentence)
  view.expectDraft('SER_', { A1: 'C', B1: 'A', C1: 'T' })
  expect(view.part('submit').disabled).toBe(false)
})

it('shows who is here, and refreshes "5m ago" each minute', async () => {
  const { view, server } = await openGame()
  const presence = () => view.parts('player').map((row) => row.querySelector('[role=img]').getAttribute('aria-label'))
  expect(presence()).toEqual(['Online', 'Online'])
  await server.send({ command: 'playerDisconnect', payload: { playerNumber: 2, when: WHEN } })
  expect(presence()).toEqual(['Online', 'Away'])
  await wait(5 * 60_000)
  expect(view.texts('player')[1]).toContain('5m ago')
  await wait(60_000)
  expect(view.texts('player')[1]).toContain('6m ago')
})

it('gives an observer no rack and no moves to make', async () => {
  const { view } = await openGame({ frame: initialise({ rack: null, playerNumber: null }) })
  expect(textOf(document.body)).toContain('You are watching this game')
  for (const name of ['rack', 'submit', 'exchange', 'pass']) expect(view.part(name)).toBe(null)
})

it('greys the moves out off turn, and still shuffles', async () => {
  const { view } = await openGame({ frame: THEIR_TURN })
  for (const name of ['submit', 'exchange', 'pass']) expect(view.part(name).disabled).toBe(true)
  await view.click('shuffle')
  expect(view.rack()).not.toEqual([...'CATSER_'])
  expect(view.rack().sort()).toEqual([...'ACERST_'])
})

it('recalls every tile, and a blank without its letter', async () => {
  const { view } = await openGame()
  await view.type('A1', 'caz')
  await view.click('recall')
  view.expectDraft('CATSER_')
  expect(view.rackTile('_').dataset.letter).toBe('')
})

it("keeps the rack's order through an opponent's move and a new draw", async () => {
  const { view, server } = await openGame({ frame: THEIR_TURN })
  view.rackTile('R').focus()
  await view.keys('{Shift>}{ArrowLeft>5/}{/Shift}')
  await server.send(passMove(1))
  view.expectDraft('RCATSE_')
  await view.type('H9', 'at{Enter}')
  await server.reply('boardMoveSuccess', { rack: wireTiles('QZ_ESCR') })
  view.expectDraft('RCSE_QZ')
})

it('with planAhead, lays tiles off turn, and takes back one that is played over', async () => {
  const { view, server } = await openGame({ frame: THEIR_TURN, options: { planAhead: true } })
  await view.type('G9', 'cat')
  view.expectDraft('SER_', { G9: 'C', H9: 'A', I9: 'T' })
  expect(view.part('submit').disabled).toBe(true)
  await server.send(boardMove(1, 'H9', 'AX'))
  view.expectDraft('ATSER_', { G9: 'C' })
  expect(view.part('submit').disabled).toBe(false)
})
