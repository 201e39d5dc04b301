import { createPinia, defineStore, getActivePinia, piniaSymbol, setActivePinia } from 'pinia'
import { expect, it, onTestFinished } from 'vitest'
import { h, provide } from 'vue'
import WordifyGame from '../../layers/wordify/components/WordifyGame.vue'
import { chat, emptyState, initialise } from '../browser/support/frames'
import { fakeServer } from './support/fakeServer'
import { mount, SOCKET_URL } from './support/table'
import { viewOf } from './support/view'

it("keeps each game's stores apart from another's, and from a host's Pinia with the same ids", async () => {
  const hostPinia = setActivePinia(createPinia())
  onTestFinished(() => setActivePinia(undefined))
  const useHostStore = defineStore('game', { state: () => ({ clicks: 7 }) })
  const server = fakeServer([initialise()])
  const game = (gameId) => h(WordifyGame, { initialState: emptyState(), websocketUrl: SOCKET_URL, gameId })
  const { view } = await mount({
    setup() {
      provide(piniaSymbol, hostPinia)
      return () => h('div', [game('left'), game('right')])
    },
  })
  const [left, right] = view.all('.wordify').map(viewOf)

  await left.type('A1', 'ca')
  await server.send(chat(1, 'only on the last socket'))
  left.expectDraft('TSER_', { A1: 'C', B1: 'A' })
  right.expectDraft('CATSER_')
  expect([left, right].map(({ parts }) => parts('chat-message').length)).toEqual([0, 1])

  expect(getActivePinia()).toBe(hostPinia)
  expect(useHostStore().clicks).toBe(7)
  expect(Object.keys(hostPinia.state.value)).toEqual(['game'])
})
