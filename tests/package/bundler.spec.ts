import { once } from 'node:events'
import { cpSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { join } from 'node:path'
import { publint } from 'publint'
import { emptyState, initialise } from '../browser/support/frames'
import { expectLazyReview } from '../browser/support/lazyReview'
import { mockServer } from '../browser/support/mockServer'
import { playLocalTable } from '../browser/support/staticSite'
import { expect } from '../browser/support/table'
import { viewOf } from '../browser/support/view'
import { copiesOfVue, createApp, pinned, test } from './app'
import { playOwnServer } from './ownServer'

test('publint finds nothing', async () => {
  const tarball = new Uint8Array(readFileSync(process.env.TARBALL)).buffer
  const { messages } = await publint({ pack: { tarball }, level: 'warning' })
  // The worker imports and exports nothing, so publint goes by the word `global` in one of papaparse's strings.
  const isWorkerGuess = ({ code, args }) =>
    code === 'FILE_INVALID_FORMAT' && args.actualFilePath === './dist/local.worker.js'
  expect(messages.filter((message) => !isWorkerGuess(message))).toEqual([])
})

// From git, npm installs the last commit and not the working tree.
for (const [source, address] of [
  ['a tarball', () => `file:${process.env.TARBALL}`],
  ['a git URL @more', () => `git+file://${process.cwd()}`],
])
  test.describe(`a Vite app, from ${source}`, () => {
    let app, site

    test.beforeAll(async ({ practice }) => {
      const dependencies = {
        ...pinned('vite', 'typescript', '@types/node', 'react', 'react-dom'),
        'wordify-ui': address(),
      }
      app = createApp(['examples/vite', 'tests/package/apps/consumer'], dependencies)
      app.env.VITE_GAME_SERVER = practice.origin
      app.run('vite', 'build', '-c', 'vite.all.config.js')
      site = await app.serve(['vite', 'preview', '--host', '127.0.0.1', '--port', '$PORT'], '/')
    })
    test.afterAll(() => site?.stop())
    test.beforeEach(({ pageErrors }) => void (pageErrors.expected = /status of 404/))

    test('checks under strict, with every type', () => {
      expect(app.run('tsc')).toBe('')
    })

    test('can load each entry under Node, and core without Vue', () => {
      const script = `const core = await import('wordify-ui/core')
      const hasVue = '__VUE_INSTANCE_SETTERS__' in globalThis
      const [bundle, viewer, local] = await Promise.all(['bundle', 'viewer', 'local'].map((name) => import('wordify-ui/' + name)))
      const required = (await import('node:module')).createRequire(import.meta.url)('wordify-ui/bundle')
      const functions = [core.readGcg, bundle.createWordify, required.createWordify, viewer.createViewer, local.openLocalTable]
      console.log(JSON.stringify([hasVue, ...new Set(functions.map((value) => typeof value))]))`
      expect(JSON.parse(app.run('node', '--input-type=module', '-e', script))).toEqual([false, 'function'])
    })

    test('plays with the engine under plain Node', () => {
      const script = `import { chooseMove, loadWords, makeMove, newGame, stateFor } from 'wordify-ui/engine'
      const states = []
      for (const language of ['en', 'es', 'fr']) {
        const words = await loadWords(language)
        const game = JSON.parse(JSON.stringify(newGame({ language, names: ['North', 'South'] })))
        states.push(stateFor(makeMove(game, 0, chooseMove(game, 'club', words), words), 1))
      }
      console.log(JSON.stringify(states.map(({ playerToMove, moveHistory }) => [playerToMove, moveHistory.length])))`
      expect(JSON.parse(app.run('node', '--input-type=module', '-e', script))).toEqual(Array(3).fill([1, 1]))
    })

    // Only React's development build mounts twice in strict mode, hence the dev server.
    test('plays on its own server, with Node and React', async ({ page, pageErrors }) => {
      pageErrors.expected = /status of (404|422)/
      cpSync('examples/react', join(app.root, 'react'), { recursive: true })
      const server = await app.serve(['node', 'react/server.js'], '/api/tables', { method: 'POST' })
      let client
      try {
        app.env.GAME_SERVER = server.origin
        client = await app.serve(['vite', 'react', '--host', '127.0.0.1', '--port', '$PORT'], '/')
        await playOwnServer(page, client.origin)
        await expect(page.locator('.wordify')).toHaveCount(1)
        await page.close()
      } finally {
        await Promise.all([server.stop(), client?.stop()])
      }
    })

    test('decides a loss on time on its own server', async () => {
      cpSync('examples/react', join(app.root, 'react'), { recursive: true })
      app.env.RULES = JSON.stringify({ clock: { minutes: 0.02 } })
      const server = await app.serve(['node', 'react/server.js'], '/api/tables', { method: 'POST' })
      try {
        const post = async (path, move) =>
          (await fetch(server.origin + path, { method: 'POST', body: JSON.stringify(move) })).json()
        const { id, secrets } = await post('/api/tables')
        const seats = secrets.map((secret) => `/api/tables/${id}?secret=${secret}`)
        for (const seat of seats) await post(seat, { type: 'pass' })
        let states = ''
        for await (const text of (await fetch(server.origin + seats[1])).body.pipeThrough(new TextDecoderStream())) {
          if ((states += text).includes('"gameEnded":true')) break
        }
        expect(states).toContain('{"type":"timeOut","player":0}')
      } finally {
        delete app.env.RULES
        await server.stop()
      }
    })

    test("shows every entry on one page, on the app's own Vue", async ({ page }) => {
      await mockServer(page, site.origin.replace('http', 'ws'), [initialise()])
      await page.goto(`${site.origin}/entries.html`)
      const [game, viewer] = ['#game', '#viewer'].map((id) => viewOf(page.locator(id)))
      await expect(page.locator('#own')).toHaveText('K is worth 10')
      await game.expectDraft('CATSER_')
      expect(Object.values(await viewer.board()).join('')).toBe('HELLO')
      expect((await viewer.part('board').boundingBox()).width).toBeGreaterThan(300)
      await expect(page.locator('#board').getByRole('img')).toBeVisible()
      expect(await copiesOfVue(page)).toBe(1)
    })

    test('fetches the review when it is first opened', async ({ page, view }) => {
      const ended = { ...emptyState(), moveHistory: [{ type: 'pass' }], gameEnded: true }
      await page.addInitScript((state) => (window.initialState = state), ended)
      await expectLazyReview(page, view, `${site.origin}/ended.html`)
    })

    test("has the owner's script, which runs by itself", async ({ page }) => {
      await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }))
      await page.goto(`${site.origin}/blank`)
      await page.addScriptTag({ path: join(app.root, 'node_modules/wordify-ui/dist/round.js'), type: 'module' })
      await expect.poll(() => page.evaluate(() => typeof window.Wordify?.createRound)).toBe('function')
    })

    test("plays on the practice server, and shows the turn in the tab's title", async ({ page, view, practice }) => {
      const { id, tokens } = await practice.newGame()
      await page.goto(`${site.origin}/?id=${id}&token=${tokens[0]}`)
      await expect(page).toHaveTitle('Your turn · Scrabble')
      await view.pass()
      await expect(page).toHaveTitle('Scrabble')
      expect((await practice.stateOf(id, tokens[1])).moveHistory).toEqual([{ type: 'pass' }])
    })

    test('plays a local table', ({ page, view }) => playLocalTable(page, view, `${site.origin}/local.html`))

    test('plays a local table on the dev server', async ({ page, view }) => {
      const dev = await app.serve(['vite', '--host', '127.0.0.1', '--port', '$PORT'], '/local.html')
      await playLocalTable(page, view, `${dev.origin}/local.html`).finally(() => page.close().then(dev.stop))
    })

    test('takes a transport, tiles, texts and a theme of its own', async ({ page, view }) => {
      const posted = []
      await page.route('**/api/games/123', (route) => route.fulfill({ json: { state: emptyState() } }))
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
