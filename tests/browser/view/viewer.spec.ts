import AxeBuilder from '@axe-core/playwright'
import { readFileSync } from 'node:fs'
import { readGcg } from '../../../core/records/gcgReader'
import { writeGcg } from '../../../core/records/gcgWriter'
import { refusedLines } from '../../fixtures/gcgGrammar'
import { EVERY_LINE } from '../../fixtures/records'
import { hostHtml, ORIGIN, serve } from '../support/hostPage'
import { layoutFaults, SCREENS, settled } from '../support/layout'
import { fingerOf, mouseOf, pointOf } from '../support/pointers'
import { DESKTOP, expect, PHONE, test } from '../support/table'

async function openPage(page, body, script) {
  const module = `<script type="module">import { createBoard, createViewer } from '/dist/viewer.js'; ${script}</script>`
  await serve(page, { '/': hostHtml({ body: body + module }) })
  await page.goto(ORIGIN)
}

const viewerAt = (move) => `window.viewer = createViewer('#game', ${JSON.stringify({ gcg: EVERY_LINE, move })})`
const expectMove = (view, move) => expect(view.part('chart')).toHaveAttribute('aria-valuenow', String(move))

async function chartAt(view, share) {
  const { x, y, width, height } = await view.part('chart').locator('svg').first().boundingBox()
  return { x: x + width * share, y: y + height / 2 }
}

test("the game's script holds neither the reader nor the viewer", () => {
  const [viewer, game] = ['viewer.js', 'wordify.umd.js'].map((name) => readFileSync(`dist/${name}`))
  for (const text of ['runs off the board', 'Start of the game', 'Scrabble board with']) {
    expect([viewer.includes(text), game.includes(text)], text).toEqual([true, false])
  }
})

test.describe('on a desktop', () => {
  test.use(DESKTOP)

  test('the viewer fits every screen, follows the chart, and saves the record and a picture', async ({
    page,
    view,
  }) => {
    await openPage(page, '<h1 hidden>Host</h1><div id="game" style="height:100vh"></div>', viewerAt(12))
    for (const { width, height } of [...SCREENS, DESKTOP.viewport]) {
      await page.setViewportSize({ width, height })
      expect.soft(await page.evaluate(layoutFaults), `${width}x${height}`).toEqual([])
      await expect.soft(view.part('turn'), `${width}x${height}`).toBeInViewport({ ratio: 1 })
    }
    await settled(page)
    const { violations } = await new AxeBuilder({ page }).include('.wordify').exclude('[data-part=board]').analyze()
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([])

    await mouseOf(page).drag(await chartAt(view, 0.9), await chartAt(view, 1 / 13))
    await expectMove(view, 1)

    async function saved(part) {
      const [download] = await Promise.all([page.waitForEvent('download'), view.part(part).click()])
      return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) }
    }
    const record = await saved('export')
    expect([record.name, String(record.bytes)]).toEqual(['Ann_Example-Bo_Sample.gcg', writeGcg(readGcg(EVERY_LINE))])
    expect(refusedLines(String(record.bytes))).toEqual([])

    await page.evaluate(`window.written = []
      const { fillText } = CanvasRenderingContext2D.prototype
      CanvasRenderingContext2D.prototype.fillText = function (...args) {
        written.push(args[0])
        fillText.apply(this, args)
      }; 0`)
    const picture = await saved('export-image')
    expect(picture.name).toBe('Ann_Example-Bo_Sample.png')
    expect(await page.evaluate('written.join(" ")')).toBe('Ann Example 24 Bo Sample 0 H 4 E 1 L 1 L 1 O 1')
    const cornerOfA1 = await page.evaluate(
      async (bytes) => {
        const pen = new OffscreenCanvas(100, 300).getContext('2d')
        pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0)
        return `rgb(${pen.getImageData(50, 180, 1, 1).data.slice(0, 3).join(', ')})`
      },
      [...picture.bytes],
    )
    await expect(view.square('A1')).toHaveCSS('background-color', cornerOfA1)
  })

  test('a small board is a square that fits its box, with each tile on its square', async ({ page }) => {
    const placedTiles = [{ position: { x: 15, y: 8 }, tile: { type: 'letter', letter: 'Q', value: 10 } }]
    const boxes = ['width:120px', 'width:450px', 'width:450px;height:150px'].map((size) => `<p style="${size}"></p>`)
    const script = `document.querySelectorAll('p').forEach((box) => createBoard(box, ${JSON.stringify({ placedTiles })}))`
    await openPage(page, boxes.join(''), script)
    for (const [index, side] of [120, 450, 150].entries()) {
      const picture = page.getByRole('img', { name: 'Scrabble board with 1 tile' }).nth(index)
      const board = await picture.locator('[data-part=board]').boundingBox()
      const tile = await picture.locator('[data-part=tile]').boundingBox()
      const measured = [board.width, board.height, tile.x - board.x, tile.y - board.y]
      expect(measured.map(Math.round)).toEqual([side, side, (side * 14) / 15, (side * 7) / 15])
    }
  })
})

test.describe("in the blogger's example, on a narrow phone", () => {
  test.use({ ...PHONE, viewport: { width: 336, height: 640 } })

  test('swipes step, the page still scrolls, the address follows, and the picture is shared', async ({
    page,
    view,
  }) => {
    await page.addInitScript(`navigator.canShare = () => true
      navigator.share = async ({ files }) => void (window.shared = files.map(({ name, type }) => [name, type]))`)
    await serve(page, { '/examples/blog.html': readFileSync('examples/blog.html', 'utf8').replace('640px', '320px') })
    await page.goto(`${ORIGIN}/examples/blog.html#move-1`)
    await expect(view.part('note')).toHaveText('A quiet start.')
    expect((await view.part('board').boundingBox()).width).toBeGreaterThan(300)
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(336)

    const finger = await fingerOf(page)
    async function swipe(dx, dy, from = view.square('H8')) {
      const { x, y } = await pointOf(from)
      await finger.down({ x, y })
      for (const share of [0.3, 0.6, 1]) await finger.move({ x: x + dx * share, y: y + dy * share })
      await finger.upAfterResting()
    }
    for (const dx of [-90, -90, 90]) await swipe(dx, 0)
    await expect(page).toHaveURL(/#move-2$/)
    await page.getByRole('link', { name: 'the fifth turn' }).tap()
    await expectMove(view, 5)

    await swipe(0, -100)
    await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(50)
    await swipe(0, 40, await chartAt(view, 0.2))
    await expectMove(view, 5)
    await finger.tap(await chartAt(view, 0.6))
    await expectMove(view, 3)

    await view.part('open-history').tap()
    await view.part('move').nth(3).tap()
    await expectMove(view, 4)
    await view.part('export-image').tap()
    await expect.poll(() => page.evaluate('window.shared')).toEqual([['Ann-Bo.png', 'image/png']])
  })
})
