import { defineConfig } from '@playwright/test'

// Playwright only runs the tests here. The browsers are the system's own, each behind its own driver.
export default defineConfig({ outputDir: '../../test-results/other-browsers', workers: 1, timeout: 120_000 })
