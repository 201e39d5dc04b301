import { defineConfig } from '@playwright/test'
import { readdirSync } from 'node:fs'
import { launchOptions } from './scripts/chromium.mjs'

const DEMO_PORT = process.env.DEMO_PORT ?? '3210'

/** Each folder of tests/browser. All but `demo` need only dist/. */
const PROJECTS = readdirSync('tests/browser').filter((name) => name !== 'support')
const chosen = process.argv.filter((argument) => argument.startsWith('--project='))
const needsDemo = !chosen.length || chosen.includes('--project=demo')

export default defineConfig({
  outputDir: 'test-results/browser',
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  forbidOnly: !!process.env.CI,
  reporter: process.env.CI ? 'dot' : 'list',
  use: { launchOptions: launchOptions() },
  projects: PROJECTS.map((name) => ({
    name,
    testDir: `tests/browser/${name}`,
    // A service worker would hide requests from the tests that count or route them.
    use: name === 'demo' ? { baseURL: `http://localhost:${DEMO_PORT}`, serviceWorkers: 'block' } : {},
  })),
  webServer: needsDemo
    ? {
        command: 'node .output/server/index.mjs',
        url: `http://localhost:${DEMO_PORT}/health`,
        env: { PORT: DEMO_PORT, WORDIFY_DATA_DIR: 'test-results/browser/demo-data', WORDIFY_COMPUTER_PAUSE_MS: '0' },
      }
    : undefined,
})
