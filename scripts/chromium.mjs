import { chromium } from '@playwright/test'
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

// The headless shell comes first: it has no window of its own to build for each test, which halves a test's cost.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']

/** The Chromium to test in: `CHROMIUM_PATH`, one on the PATH, or Playwright's own. */
export function findChromium() {
  const onPath = NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
  return [process.env.CHROMIUM_PATH, ...onPath, chromium.executablePath()].find((path) => path && existsSync(path))
}

export function ensureChromium() {
  const found = findChromium()
  const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version')
  // CI has a time limit, so there a full Chromium does not stand in for the shell.
  const wantsShell = process.env.CI && canUseApt && !process.env.CHROMIUM_PATH
  if (wantsShell ? found?.endsWith(NAMES[0]) : found) return
  const run = (command, ...args) => execFileSync(command, args, { stdio: 'inherit' })
  if (canUseApt) {
    run('apt-get', 'update')
    run('apt-get', 'install', '--yes', 'chromium-headless-shell', 'fonts-liberation')
  } else run('npx', 'playwright', 'install', 'chromium')
}

export function launchOptions() {
  return {
    executablePath: findChromium(),
    args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
  }
}
