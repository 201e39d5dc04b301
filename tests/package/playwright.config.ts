import { defineConfig } from '@playwright/test'
import { launchOptions } from '../../scripts/chromium.mjs'

// Every test installs the package outside the checkout.
export default defineConfig({
  globalSetup: './pack.ts',
  outputDir: '../../test-results/package',
  workers: 2,
  timeout: 600_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1366, height: 768 },
    timezoneId: 'Asia/Kathmandu',
    // A test's own limit allows for an install, and is too long to wait for a click.
    actionTimeout: 90_000,
  },
  projects: [
    { name: 'tarball', grepInvert: /@more/ },
    { name: 'more', grep: /@more/ },
  ],
})
