import vue from '@vitejs/plugin-vue'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { build } from 'vite'

async function buildBaseline() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [vue()],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      minify: 'terser',
      lib: { entry: 'tests/bench/baseline/index.ts', name: 'Wordify', formats: ['umd'], cssFileName: 'baseline' },
    },
  })
  return { js: output[0].code, css: output[1].source }
}

const bundleIn = (folder) => ({
  js: readFileSync(`${folder}/dist/wordify.umd.js`),
  css: readFileSync(`${folder}/dist/wordify-ui.css`),
})

/**
 * Serves the same page, mounted with `initialState`, as /ours.html with the bundle and as /baseline.html. If `BESIDE` is
 * another checkout that has been built, its bundle is at /beside.html.
 */
export async function servePages(initialState) {
  const builds = {
    ours: bundleIn('.'),
    ...(process.env.BESIDE && { beside: bundleIn(process.env.BESIDE) }),
    baseline: await buildBaseline(),
  }
  const html = (name) => `<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
    <link rel="stylesheet" href="/${name}.css"><body style="margin:0"><div id="game"></div>
    <script src="/${name}.js"></script>
    <script>var game = Wordify.createWordify('#game', ${JSON.stringify({ initialState, gameId: 'bench' })})
    requestAnimationFrame(() => setTimeout(() => (window.paintedAt = performance.now())))</script>`

  const server = createServer((request, response) => {
    const [name, type] = request.url.slice(1).split('.')
    response.setHeader('content-type', `text/${type === 'js' ? 'javascript' : type}`)
    response.end(type === 'html' ? html(name) : builds[name][type])
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return {
    builds,
    urlOf: (name) => `http://127.0.0.1:${server.address().port}/${name}.html`,
    close: () => server.close(),
  }
}
