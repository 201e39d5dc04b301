import { expect, it } from 'vitest'
import { emptyState, initialise } from '../browser/support/frames'
import { openGame, wait } from './support/table'

const error = (text) => ({ command: 'error', payload: { error: text } })

it('shows only the reason for a wrong token, through every attempt, with nobody online', async () => {
  const initialState = emptyState()
  for (const player of initialState.players) player.connected = true
  const { view, server } = await openGame({ frame: error('No such seat.'), options: { initialState } })
  for (const attempt of [1, 2]) {
    await server.drop(1008)
    expect([server.sockets.length, view.texts('notice')]).toEqual([attempt, ['No such seat.']])
    expect(view.all('[aria-label=Online]')).toEqual([])
    await wait(5001)
  }
})

it('takes the box from an observer whose chat is refused', async () => {
  const { view, server } = await openGame({ frame: initialise({ rack: null, playerNumber: null }) })
  await view.say('hello')
  await server.send(error('Only logged in players can chat.'))
  expect(view.part('chat-input')).toBeNull()
  expect(view.text('chat-message')).toContain('Log in to chat.')
})
