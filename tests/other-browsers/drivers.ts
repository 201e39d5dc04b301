// Each opens a browser, and returns `goto`, `evaluate`, `screenshot`, `close`, and `press`: down, through points, up.
import { expect } from '@playwright/test'
import { spawn } from 'node:child_process'
import puppeteer from 'puppeteer-core'
import { findChromium, launchOptions } from '../../scripts/chromium.mjs'
import { freePort } from '../fixtures/builtServer'

async function throughPuppeteer(options, { width, height, byTouch }) {
  const browser = await puppeteer.launch({ ...options, defaultViewport: { width, height } })
  const page = await browser.newPage()
  const { mouse, touchscreen } = page
  return {
    goto: (url) => page.goto(url),
    evaluate: (run, ...args) => page.evaluate(run, ...args),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
    async press(start, ...path) {
      await (byTouch ? touchscreen.touchStart(start.x, start.y) : mouse.move(start.x, start.y).then(() => mouse.down()))
      for (const { x, y } of path) await (byTouch ? touchscreen.touchMove(x, y) : mouse.move(x, y))
      await (byTouch ? touchscreen.touchEnd() : mouse.up())
    },
  }
}

export function chromium(screen) {
  const args = [...launchOptions().args, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])]
  return throughPuppeteer({ executablePath: findChromium(), args }, screen)
}

export function firefox(screen) {
  const executablePath = process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr'
  return throughPuppeteer({ browser: 'firefox', executablePath }, screen)
}

export async function webkit({ width, height }) {
  const port = await freePort()
  const command = ['-a', '-s', '-screen 0 1920x1200x24', 'WebKitWebDriver', `--port=${port}`]
  const driver = spawn('xvfb-run', command, { detached: true, stdio: 'ignore' })
  async function call(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`)
    return value
  }

  await expect(() => call('/status')).toPass()
  const session = `/session/${(await call('/session', { capabilities: {} })).sessionId}`
  await call(`${session}/window/rect`, { width, height })
  const moveTo = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) })
  return {
    goto: (url) => call(`${session}/url`, { url }),
    evaluate: (run, ...args) => call(`${session}/execute/sync`, { script: `return (${run})(...arguments)`, args }),
    screenshot: async () => Buffer.from(await call(`${session}/screenshot`), 'base64'),
    close: () => call(session, undefined, 'DELETE').finally(() => process.kill(-driver.pid)),
    press(start, ...path) {
      const button = (type) => ({ type, button: 0 })
      const actions = [moveTo(start), button('pointerDown'), ...path.map(moveTo), button('pointerUp')]
      return call(`${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] })
    },
  }
}

/** The middle and width of an element, once it is there and nothing is moving. */
export async function find(browser, selector) {
  const measure = (wanted) => {
    const isMoving = document.getAnimations().some(({ playState }) => playState === 'running')
    const box = !isMoving && document.querySelector(wanted)?.getBoundingClientRect()
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2, width: box.width }
  }
  await expect.poll(() => browser.evaluate(measure, selector), selector).toBeTruthy()
  return browser.evaluate(measure, selector)
}
