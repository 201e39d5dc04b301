import { expect } from '@playwright/test'
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { test as base } from '../browser/support/table'
import { freePort, startServer } from '../fixtures/builtServer'

const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'))

/** Adds `practice`, the built practice server, which the examples are run against. */
export const test = base.extend({
  practice: [
    async ({}, use) => {
      const server = await startServer()
      await use({
        ...server,
        /** A new game's id, and its seats' tokens. */
        async newGame(language) {
          const { id, seats } = await server.createGame(['human', 'human'], language)
          return { id, tokens: seats.map(({ url }) => new URL(url).searchParams.get('token')) }
        },
        stateOf: async (id, token) =>
          (await (await fetch(`${server.origin}/api/games/${id}?token=${token}`)).json()).state,
      })
      await server.dispose()
    },
    { scope: 'worker' },
  ],
})

/** Each copy of Vue that a page runs adds itself to this list. */
export const copiesOfVue = (page) => page.evaluate(() => window.__VUE_INSTANCE_SETTERS__.length)

/** These packages, at the versions that the project is developed with. */
export const pinned = (...names) => Object.fromEntries(names.map((name) => [name, devDependencies[name]]))

/** The folder of a Node 24: this one, the one that `NODE_24` names, or else conda-forge's. */
export function node24() {
  if (process.versions.node.startsWith('24.')) return dirname(process.execPath)
  if (process.env.NODE_24) return dirname(process.env.NODE_24)
  const prefix = join(process.env.SCRATCH, 'node24')
  const { status } = spawnSync('micromamba', ['create', '-qy', '-p', prefix, '-c', 'conda-forge', 'nodejs=24'])
  expect(status, 'Set NODE_24 to the path of a Node 24, or install micromamba').toBe(0)
  return join(prefix, 'bin')
}

/** Copies `folders` into a new app outside the checkout, and installs its dependencies. */
export function createApp(folders, dependencies, nodeFolder = dirname(process.execPath)) {
  const root = mkdtempSync(join(process.env.SCRATCH, 'app-'))
  for (const folder of folders) cpSync(folder, root, { recursive: true })
  writeFileSync(join(root, 'package.json'), JSON.stringify({ type: 'module', private: true, dependencies }))
  // The lock file spares npm most of its work. The other tests take the registry's current packages.
  if (test.info().project.name === 'tarball') cpSync('package-lock.json', join(root, 'package-lock.json'))
  // `npm run` puts the checkout's own tools on the PATH.
  const systemPath = process.env.PATH.split(delimiter).filter((folder) => !folder.includes('node_modules'))
  const PATH = [join(root, 'node_modules/.bin'), nodeFolder, ...systemPath].join(delimiter)
  const env = { ...process.env, PATH, NUXT_TELEMETRY_DISABLED: '1', TZ: 'America/Los_Angeles', HOST: '127.0.0.1' }

  function run(command, ...args) {
    const { status, stdout, stderr } = spawnSync(command, args, { cwd: root, env, encoding: 'utf8' })
    expect(status, `${command} ${args.join(' ')}\n${stdout}${stderr}`).toBe(0)
    return stdout
  }

  /** Starts a server, with `$PORT` in its arguments filled in, and waits until `path` answers. */
  async function serve([command, ...args], path, request = {}) {
    const PORT = String(await freePort())
    const child = spawn(
      command,
      args.map((arg) => arg.replace('$PORT', PORT)),
      { cwd: root, env: { ...env, PORT }, detached: true },
    )
    const server = {
      origin: `http://127.0.0.1:${PORT}`,
      output: '',
      async stop() {
        if (child.exitCode !== null || child.signalCode) return
        process.kill(-child.pid, 'SIGKILL')
        await once(child, 'exit')
      },
    }
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (server.output += text))
    const status = () =>
      fetch(server.origin + path, request).then(
        async (response) => response.ok || server.output + (await response.text()),
        () => server.output,
      )
    await expect
      .poll(status, { timeout: 90_000 })
      .toBe(true)
      .catch((error) => server.stop().then(() => Promise.reject(error)))
    return server
  }

  run('npm', 'install', '--no-audit', '--no-fund', '--prefer-offline')
  return { root, env, run, serve }
}
