import { defineConfig } from '@playwright/test'

// Playwright only runs the tests here. The browsers are the system's own, each behind its own driver.
export default defineConfig({
  outputDir: '../../test-results/other-browsers',
  workers: 1,
  timeout: 120_000,
  // WebKit's first launch after an install can take longer than the default 5 s to finish an animation.
  expect: { timeout: 30_000 },
})
