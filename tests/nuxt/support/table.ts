import { mountSuspended } from '@nuxt/test-utils/runtime'
import WordifyGame from '../../../layers/wordify/components/WordifyGame.vue'
import { emptyState, initialise } from '../../browser/support/frames'
import { fakeServer, wait } from './fakeServer'
import { textOf, viewOf } from './view'

export { textOf, wait }

export const SOCKET_URL = 'ws://table.test/games/1'

const mounted = new Set()

/** Mounts any component in the Nuxt app and on the page, until the test ends or `unmount` is called. */
export async function mount(component, props, slots) {
  const container = document.body.appendChild(document.createElement('div'))
  const wrapper = await mountSuspended(component, { props, slots, attachTo: container, route: false })
  async function unmount() {
    if (!mounted.delete(unmount)) return
    wrapper.unmount()
    container.remove()
    await wait()
  }
  mounted.add(unmount)
  await wait()
  return { wrapper, unmount, view: viewOf(container) }
}

export async function unmountAll() {
  for (const unmount of mounted) await unmount()
}

/**
 * Mounts `WordifyGame` on a fake server that greets with `frame` and then `after`. `game` is what the component
 * exposes, and `reload()` resolves to the same again, mounted afresh on the same server and storage.
 */
export async function openGame({ frame = initialise(), after = [], options = {}, slots } = {}) {
  const server = fakeServer([frame, ...after])

  async function open() {
    const events = []
    const onEvent = (event) => events.push(event)
    const props = { initialState: emptyState(), websocketUrl: SOCKET_URL, gameId: 'one', onEvent, ...options }
    const { wrapper, view, unmount } = await mount(WordifyGame, props, slots)
    return { server, view, events, wrapper, unmount, game: wrapper.vm, reload: () => unmount().then(open) }
  }
  return open()
}
