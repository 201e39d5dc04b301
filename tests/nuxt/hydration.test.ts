import { useNuxtApp } from '#imports'
import PrimeVue from 'primevue/config'
import { expect, it } from 'vitest'
import { createSSRApp, h } from 'vue'
import { renderToString } from 'vue/server-renderer'
import WordifyGame from '../../layers/wordify/components/WordifyGame.vue'
import { renderingHostKey } from '../../layers/wordify/ui/host'
import { emptyState, initialise } from '../browser/support/frames'
import { fakeServer } from './support/fakeServer'
import { SOCKET_URL, wait } from './support/table'
import { viewOf } from './support/view'

const letter = (name) => ({ type: 'letter', letter: name, value: 1 })
const stateWith = (rack) => ({
  ...emptyState(),
  rack: [...rack].map(letter),
  placedTiles: [{ position: { x: 8, y: 8 }, tile: letter('A') }],
  moveHistory: [{ type: 'boardMove', overallScore: 2, wordsMade: [{ word: 'A', score: 2 }] }],
  chatMessages: [{ type: 'message', user: 'south', message: 'hello' }],
})

/** An app that has what the layer's plugin gives a Nuxt app. */
function appWith(props) {
  const host = useNuxtApp().vueApp._context.provides[renderingHostKey]
  return createSSRApp(() => h(WordifyGame, { websocketUrl: SOCKET_URL, gameId: 'one', ...props }))
    .provide(renderingHostKey, host)
    .use(PrimeVue, { unstyled: true })
}

async function rendered(props) {
  const container = document.createElement('div')
  container.innerHTML = await renderToString(appWith(props))
  return container
}

it('renders each game by itself on the server, and there opens no socket and stores nothing', async () => {
  const server = fakeServer([])
  const racks = ['CAT', 'DOG', 'OWL']
  const pages = await Promise.all(racks.map((rack) => rendered({ initialState: stateWith(rack) })))
  await wait(10_000)
  expect(pages.map((page) => viewOf(page).rack().join(''))).toEqual(racks)
  expect(viewOf(pages[0]).board()).toEqual({ H8: 'A' })
  expect([server.sockets.length, localStorage.length]).toEqual([0, 0])
})

// Vue reports a mismatch as a warning, which fails any test here.
it.each(['en', 'es', 'fr'])('hydrates in %s, keeping the elements, and then connects', async (locale) => {
  const server = fakeServer([initialise()])
  const props = { initialState: stateWith('CAT'), locale }
  const container = document.body.appendChild(await rendered(props))
  const view = viewOf(container)
  const square = view.square('H8')

  const app = appWith(props)
  app.mount(container)
  await wait()
  expect(view.square('H8')).toBe(square)
  expect(server.sockets).toHaveLength(1)
  view.expectDraft('CATSER_')
  app.unmount()
  container.remove()
})

it('hydrates a running clock some seconds after it was rendered, and then counts down', async () => {
  const state = stateWith('CAT')
  const players = state.players.map((player, seat) => ({ ...player, clock: { remainingMs: 90_500, isRunning: !seat } }))
  const props = { initialState: { ...state, players }, websocketUrl: null }
  const container = document.body.appendChild(await rendered(props))
  await wait(5000)
  const app = appWith(props)
  app.mount(container)
  await wait(2000)
  expect(viewOf(container).texts('clock')).toEqual(['1:29', '1:31'])
  app.unmount()
  container.remove()
})
