import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { publint } from 'publint'
import { emptyState, initialise, passMove } from '../browser/support/frames'
import { mockServer } from '../browser/support/mockServer'
import { playLocalTable } from '../browser/support/staticSite'
import { expect, test } from '../browser/support/table'
import { createApp, pinned } from './app'

test('publint finds nothing', async () => {
  const tarball = new Uint8Array(readFileSync(process.env.TARBALL)).buffer
  const { messages } = await publint({ pack: { tarball }, level: 'warning' })
  expect(messages).toEqual([])
})

test.describe('a Vite app with no Vue of its own', () => {
  let app, site

  test.beforeAll(async () => {
    const dependencies = { ...pinned('vite', 'typescript', '@types/node'), 'wordify-ui': `file:${process.env.TARBALL}` }
    app = createApp(['examples/vite', 'tests/package/apps/consumer'], dependencies)
    app.run('vite', 'build')
    site = await app.serve(['vite', 'preview', '--host', '127.0.0.1', '--port', '$PORT'], '/')
  })
  test.afterAll(() => site?.stop())
  test.beforeEach(async ({ page, pageErrors }) => {
    pageErrors.expected = /status of 404/
    await page.route('**/api/games/123', (route) => route.fulfill({ json: emptyState() }))
  })

  test('checks under strict, with every type', () => {
    expect(app.run('tsc')).toBe('')
  })

  test('can import and require the bundle under Node', () => {
    const print = (loading) =>
      app.run('node', '-e', `Promise.resolve(${loading}).then((m) => console.log('' + m.BOARD_SIZE))`)
    expect(["import('wordify-ui/bundle')", "require('wordify-ui/bundle')"].map(print)).toEqual(['15\n', '15\n'])
  })

  test("plays a move, and shows the turn in the tab's title", async ({ page, view }) => {
    const server = await mockServer(page, site.origin.replace('http', 'ws'), [initialise()])
    await page.goto(site.origin)
    await expect(page).toHaveTitle('Your turn · Scrabble')
    await view.part('pass').click()
    await view.part('confirm').click()
    await server.next('passMove')
    server.send(passMove(2))
    await expect(page).toHaveTitle('Scrabble')
  })

  test('plays a local table', ({ page, view }) => playLocalTable(page, view, `${site.origin}/local.html`))

  test('plays a local table on the dev server', async ({ page, view }) => {
    const dev = await app.serve(['vite', '--host', '127.0.0.1', '--port', '$PORT'], '/local.html')
    await playLocalTable(page, view, `${dev.origin}/local.html`).finally(() => page.close().then(dev.stop))
  })

  test('takes a transport, tiles, texts and a theme of its own', async ({ page, view }) => {
    const posted = []
    await page.route('**/events/games/123*', (route) => route.continue({ url: stream.url }))
    const stream = await eventServer(initialise({ rack: ['CH', 'A'] }), posted)
    await page.goto(`${site.origin}/spanish.html`)
    await expect(view.part('pass')).toBeEnabled()
    await expect(view.part('submit')).toHaveText('Enviar')
    await expect(view.rackTile('CH')).toHaveAccessibleName('CH, 5 tantos')
    await expect(view.square('B1')).toHaveCSS('background-color', 'rgb(61, 90, 128)')
    await expect(view.part('player').first()).toHaveCSS('font-style', 'italic')
    await view.say('hola')
    await expect.poll(() => posted).toEqual([{ command: 'say', payload: { message: 'hola' } }])
    await page.close()
    stream.close()
  })
})

/** Sends `greeting` as a server-sent event, and collects the frames posted to it. */
async function eventServer(greeting, posted) {
  const server = createServer(async (request, response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream', 'access-control-allow-origin': '*' })
    if (request.method === 'GET') return response.write(`data: ${JSON.stringify(greeting)}\n\n`)
    posted.push(await json(request))
    response.end()
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close().closeAllConnections() }
}
