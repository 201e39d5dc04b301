import { expect, it } from 'vitest'
import { chat, definitions, emptyState, initialise, players } from '../browser/support/frames'
import { openGame, textOf, wait } from './support/table'

it('takes what people really type', async () => {
  const { view, server } = await openGame()
  for (const line of ['   ', '  hi 👩‍👩‍👧 ', '!Define  word ', '!defined is a word']) await view.say(line)
  for (const reply of ['chatSuccess', 'askDefinitionSuccess', 'chatSuccess']) await server.reply(reply)
  expect(server.received).toEqual([
    { command: 'say', payload: { message: 'hi 👩‍👩‍👧' } },
    { command: 'askDefinition', payload: { word: 'word' } },
    { command: 'say', payload: { message: '!defined is a word' } },
  ])
  expect(view.part('chat-input').value).toBe('')
})

it('refuses a message past the limit, and keeps it in the box', async () => {
  const { view, server } = await openGame()
  await view.say('x'.repeat(2001))
  expect(view.text('notice')).toContain('the limit is 2000 characters')
  expect(view.part('chat-input').value).toBe('x'.repeat(2001))
  expect(server.received).toEqual([])
})

it('shows two definitions a word, and "not found", among the messages by time', async () => {
  const after = [definitions(1, 'tile', ['a slab', 'a piece', 'a hat'], 2), definitions(2, 'zzxq', [], 4)]
  const { view } = await openGame({ after: [...after, chat(1, 'first'), chat(3, 'second'), chat(3, 'second')] })
  expect(view.all('[data-part=chat-message], [data-part=definition]').map(textOf)).toEqual(
    [/south first/, /tile.*a slab/, /tile.*a piece/, /south second/, /zzxq.*not found/].map((line) =>
      expect.stringMatching(line),
    ),
  )
})

it('keeps names, chat and definitions as text', async () => {
  const markup = '<img src=x onerror=alert(1)>{{1+1}}'
  const frame = initialise({ players: players([0, 0], [markup, '{name}$&']) })
  const { view } = await openGame({ frame, after: [chat(1, markup, markup), definitions(1, markup, [markup], 2)] })
  for (const name of ['player', 'chat-message', 'definition']) expect(view.text(name)).toContain(markup)
  expect(textOf(document.body)).toContain('{name}$& passed')
  expect(view.all('img')).toEqual([])
})

it.each(['!define house?', '!define ¿"House"?', '!define: house.'])('looks up the word alone in %s', async (line) => {
  const { view, server } = await openGame()
  await view.say(line)
  expect(server.payloads('askDefinition')).toEqual([{ word: 'house' }])
})

it.each([
  [true, ['a slab'], 'tile Playable noun a slab'],
  [true, [], 'tile Playable'],
  [false, [], 'tile Not playable'],
  [undefined, [], 'tile Definition not found'],
])('leads a look-up with its verdict: %s, %j', async (playable, meanings, text) => {
  const { command, payload } = definitions(2, 'tile', meanings, 2)
  const { view } = await openGame({ after: [{ command, payload: { ...payload, playable } }] })
  expect(view.text('definition')).toBe(text)
})

it('turns to the chat that the state left out, with no word of a lost connection', async () => {
  const chatMessages = [{ type: 'message', user: 'south', message: 'third', when: Date.UTC(2100, 0) }]
  const initialState = { ...emptyState(), chatMessages, lastChatMessageReceived: 3 }
  const { view, server } = await openGame({ options: { initialState } })
  const button = (text) => view.all('button').find((element) => textOf(element) === text)
  server.greeting = [initialise(), chat(1, 'first'), chat(2, 'second'), chat(3, 'third')]
  button('Earlier messages').click()
  await wait(100)
  expect(view.texts('chat-message')).toEqual(['south first', 'south second'])
  expect([button('Earlier messages'), view.part('notice')]).toEqual([undefined, null])
  button('Later messages').click()
  await wait()
  expect(view.texts('chat-message').at(-1)).toBe('south third')
})
