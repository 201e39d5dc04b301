import { once } from 'node:events'
import { createServer } from 'node:http'

/** The demo at an address of its own, which a test can take down or give a new release. */
export async function startSite(upstream) {
  let isNewRelease = false
  let gatewayError

  // The new release is the same build in another folder, and the old one's files are gone.
  const moved = (path, text) =>
    path === '/sw.js'
      ? text.replaceAll('"url":"_nuxt/', '"url":"_nuxt/new/').replace(/"revision":"/g, '$&new')
      : text.replaceAll('/_nuxt/', '/_nuxt/new/')

  const server = createServer(async ({ url, headers }, response) => {
    if (gatewayError) return response.writeHead(gatewayError).end()
    if (isNewRelease && /^\/_nuxt\/(?!new\/)/.test(url)) return response.writeHead(404).end()
    const answer = await fetch(upstream + url.replace('/_nuxt/new/', '/_nuxt/'), {
      headers: { accept: headers.accept, cookie: headers.cookie ?? '' },
    })
    const type = answer.headers.get('content-type') ?? ''
    const body = Buffer.from(await answer.arrayBuffer())
    // The browser's own cache must not stand in for the worker's.
    response.writeHead(answer.status, { 'content-type': type, 'cache-control': 'no-store' })
    response.end(isNewRelease && (url === '/sw.js' || type.includes('html')) ? moved(url, String(body)) : body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    release: () => (isNewRelease = true),
    failWith: (status) => (gatewayError = status),
    stop: () => server.close().closeAllConnections(),
  }
}
