import { describe, expect, it, vi } from 'vitest'
import { boardMove, chat, definitions, initialise, passMove } from '../browser/support/frames'
import { openGame, SOCKET_URL, textOf, wait } from './support/table'

const CAT = { A1: 'C', B1: 'A', C1: 'T' }
const NOT_SENT = 'Your move did not go through. Please play it again.'
const LOST = 'Connection lost. Reconnecting…'

it('shows a drop and disables moves, and is as it was after 5 s', async () => {
  const options = { websocketUrl: `${SOCKET_URL}?token=a%20b#board` }
  const after = [chat(4, 'hello'), definitions(3, 'tile', ['a slab'], 5)]
  const { view, server } = await openGame({ options, after })
  await view.type('A1', 'ca')
  server.greeting = [initialise()]
  await server.drop()
  expect(view.text('notice')).toBe(LOST)
  for (const name of ['submit', 'exchange', 'pass']) expect(view.part(name).disabled).toBe(true)
  await view.keys('t{Enter}')
  await view.say('anyone?')
  expect(textOf(view.all('[data-unsent]')[0])).toContain('Not sent yet')
  await view.fill('half typ')

  await wait(5000)
  expect(view.text('notice')).toBe(NOT_SENT)
  await view.click('close-notice')
  expect(view.text('notice')).toBe('Connected again.')
  expect(server.urls()).toEqual([
    `${SOCKET_URL}?token=a%20b`,
    `${SOCKET_URL}?token=a%20b&chatMessagesSinceMessageNumber=4&definitionsSinceMessageNumber=2`,
  ])
  await wait(3000)
  expect(view.part('notice')).toBe(null)
  expect(server.payloads('say')).toEqual([{ message: 'anyone?' }])
  expect(server.payloads('boardMove')).toEqual([])
  view.expectDraft('SER_', CAT)
  expect(view.text('chat-message')).toContain('hello')
  expect(view.part('chat-input').value).toBe('half typ')
})

const PLAYED = initialise({ rack: 'XYZSER_', moves: [...initialise().payload.moveCommands, boardMove(2, 'A1', 'CAT')] })

it.each([
  ['lost', initialise(), 'SER_', CAT, NOT_SENT],
  ['played', PLAYED, 'SER_XYZ', {}, 'Connected again.'],
])('settles a move that was %s in a drop by the next initialise', async (_, greeting, rack, candidates, notice) => {
  const { view, server } = await openGame()
  await view.type('A1', 'cat')
  await view.click('submit')
  server.greeting = [greeting]
  await server.dropAndReturn()
  expect(view.text('notice')).toBe(notice)
  view.expectDraft(rack, candidates)
  expect(server.payloads('boardMove')).toHaveLength(1)
})

describe('a socket that has died unnoticed', () => {
  const pageShow = (persisted) => dispatchEvent(Object.assign(new Event('pageshow'), { persisted }))
  const changeVisibility = () => document.dispatchEvent(new Event('visibilitychange'))

  // The clock stands still for all but the first, so the silence probe cannot stand in for a wake-up.
  it.each([
    ['15 s of silence', () => wait(15_000)],
    ['the tab waking', changeVisibility],
    ['the network returning', () => dispatchEvent(new Event('online'))],
    ['the network going', () => dispatchEvent(new Event('offline'))],
    ['the page coming back from the back-forward cache', () => pageShow(true)],
  ])('is found out after %s', async (_, cause) => {
    const { view, server } = await openGame()
    server.answersScores = false
    expect(server.received).toEqual([])
    await cause()
    expect(server.received).toEqual([{ command: 'potentialScore', payload: [] }])
    await wait(10_000)
    expect(view.text('notice')).toBe(LOST)
    await wait(5000)
    expect(server.sockets.map(({ isClosed }) => isClosed)).toEqual([true, false])
  })

  it('is not looked for when the tab is hidden, or the page first shown', async () => {
    const { server } = await openGame()
    vi.spyOn(document, 'hidden', 'get').mockReturnValue(true)
    changeVisibility()
    pageShow(false)
    expect(server.received).toEqual([])
  })
})

it('counts the connection as lost as soon as the network goes, until the server is heard from', async () => {
  const { view, server } = await openGame()
  server.answersScores = false
  dispatchEvent(new Event('offline'))
  await wait()
  expect(view.text('notice')).toBe(LOST)
  await server.reply('potentialScore', { potentialScore: 0 })
  expect(view.text('notice')).not.toBe(LOST)
  expect(server.sockets).toHaveLength(1)
})

it('reports a malformed frame and changes nothing, and fetches the game after a gap in the moves', async () => {
  const { view, server, events } = await openGame()
  await server.send('{"command":', { command: 'playerChat', payload: { message: 7 } }, passMove(1))
  expect(events.filter(({ type }) => type === 'badFrame')).toHaveLength(2)
  expect([view.parts('move').length, view.parts('chat-message').length]).toEqual([2, 0])

  server.greeting = [initialise({ moves: [0, 1, 2, 3].map(passMove) })]
  await server.send(passMove(3))
  await wait()
  expect([view.parts('move').length, server.sockets.length]).toEqual([4, 2])
})
