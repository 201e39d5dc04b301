import { defineConfig } from '@playwright/test'
import { launchOptions } from './scripts/chromium.mjs'

const DEMO_PORT = process.env.DEMO_PORT ?? '3210'

export default defineConfig({
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  forbidOnly: !!process.env.CI,
  reporter: process.env.CI ? 'dot' : 'list',
  use: { launchOptions: launchOptions() },
  projects: [
    { name: 'view', testDir: 'tests/browser/view' },
    { name: 'demo', testDir: 'tests/browser/demo', use: { baseURL: `http://localhost:${DEMO_PORT}` } },
  ],
  // The view's tests need only the bundle.
  webServer: process.argv.includes('--project=view')
    ? undefined
    : {
        command: 'node .output/server/index.mjs',
        url: `http://localhost:${DEMO_PORT}/health`,
        env: { PORT: DEMO_PORT, WORDIFY_DATA_DIR: 'test-results/demo-data', WORDIFY_COMPUTER_PAUSE_MS: '0' },
      },
})
