import { readFileSync } from 'node:fs'

/** Nothing listens here: every request is answered by the test. */
export const ORIGIN = 'http://localhost:3299'

const TYPES = { js: 'text/javascript', css: 'text/css' }
const BUNDLE = '<link rel="stylesheet" href="/dist/wordify-ui.css"><script src="/dist/wordify.umd.js"></script>'

export function hostHtml({ head = '<style>body{margin:0}</style>', body = '<div id="game"></div>', lang = 'en' } = {}) {
  return `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>Host</title>
    <meta name="viewport" content="width=device-width, initial-scale=1">${BUNDLE}${head}<body><main>${body}</main>`
}

/** Serves `files` by path, the bundle under /dist, and a plain page at /before for Back to return to. */
export function serve(page, files, headers = {}) {
  return page.route(`${ORIGIN}/**`, (route) => {
    const { pathname } = new URL(route.request().url())
    const body = pathname.startsWith('/dist/') ? readFileSync(`.${pathname}`) : (files[pathname] ?? '<p>Before</p>')
    return route.fulfill({ body, headers, contentType: TYPES[pathname.split('.').at(-1)] ?? 'text/html' })
  })
}
