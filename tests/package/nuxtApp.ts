import { expect } from '@playwright/test'

export const BARE = ['examples/nuxt', 'tests/package/apps/nuxt']
export const tarball = () => ({ 'wordify-ui': `file:${process.env.TARBALL}` })

export const MODES = {
  built(app) {
    app.run('nuxt', 'build')
    // Node 20 has a WebSocket only with this flag. Without one, no socket could be opened by mistake.
    return app.serve(['node', '--experimental-websocket', '.output/server/index.mjs'], '/props')
  },
  dev: (app) => app.serve(['nuxt', 'dev', '--host', '127.0.0.1', '--port', '$PORT'], '/props'),
}

export const socketsOf = ({ origin }) => `${origin.replace('http', 'ws')}/ws/games/`

/** Vue's development build reports a mismatch, or a bad prop, as a warning. */
export function failOnWarnings({ page, pageErrors }) {
  pageErrors.expected = /status of 404/
  page.on('console', (message) => expect.soft(message.text()).not.toMatch(/\[Vue warn\]|pinia.*warn/i))
}
