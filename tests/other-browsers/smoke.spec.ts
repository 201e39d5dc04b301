import { expect, test } from '@playwright/test'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { WebSocketServer } from 'ws'
import { chat, initialise, positionOf } from '../browser/support/frames'
import { layoutFaults } from '../browser/support/layout'
import { chromium, find, firefox, webkit } from './drivers'

const DESKTOP = { width: 1366, height: 768, board: 560 }
const NARROW = { width: 500, height: 900, board: 460 }

for (const [open, screen] of [
  [chromium, DESKTOP],
  [firefox, DESKTOP],
  [firefox, { width: 390, height: 844, board: 360, byTouch: true }],
  [webkit, DESKTOP],
  [webkit, NARROW],
]) {
  test(`${open.name} at ${screen.width} px mounts, drags, picks a blank, submits and fits`, async () => {
    const received = []
    const server = new WebSocketServer({ host: '127.0.0.1', port: 0 })
    server.on('connection', (socket) => {
      for (const frame of [initialise(), chat(1, 'hello')]) socket.send(JSON.stringify(frame))
      socket.on('message', (text) => {
        const { command, payload } = JSON.parse(text)
        if (command === 'potentialScore') socket.send(JSON.stringify({ command, payload: { potentialScore: 9 } }))
        else received.push({ command, payload })
      })
    })
    await once(server, 'listening')

    const browser = await open(screen)
    try {
      async function drag(tile, square) {
        const from = await find(browser, `[data-part=rack] ${tile}`)
        await browser.press(from, { x: from.x, y: from.y - 30 }, await find(browser, `[data-square=${square}]`))
      }

      await browser.goto(`${pathToFileURL('examples/own-server.html')}?socket=ws://127.0.0.1:${server.address().port}`)
      await find(browser, '[data-part=pass]:enabled')
      await drag('[data-letter=A]', 'H9')
      await drag('[data-blank]', 'H10')
      await browser.press(await find(browser, '[data-part=blank-picker] [data-letter=Y]'))
      await find(browser, '[data-square=H10] [data-letter=Y]')

      writeFileSync(test.info().outputPath('table.png'), await browser.screenshot())
      expect(await browser.evaluate(layoutFaults)).toEqual([])
      expect((await find(browser, '[data-part=board]')).width).toBeGreaterThan(screen.board)

      await browser.press(await find(browser, '[data-part=submit]'))
      const payload = [
        { pos: positionOf('H9'), tile: { letter: 'A', value: 1 } },
        { pos: positionOf('H10'), tile: { letter: 'Y', value: 0 } },
      ]
      await expect.poll(() => received).toEqual([{ command: 'boardMove', payload }])
    } finally {
      await browser.close()
      server.close()
    }
  })
}
