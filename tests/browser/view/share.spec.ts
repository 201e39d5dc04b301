import { EVERY_LINE } from '../../fixtures/records'
import { hostHtml, ORIGIN, serve } from '../support/hostPage'
import { DESKTOP, expect, PHONE, test } from '../support/table'
import { viewOf } from '../support/view'

const GCG = JSON.stringify(EVERY_LINE)
const CGP = '15/15/15/15/15/15/15/7CHaRT3/15/15/15/15/15/15/15 AEEIMNO/ 0/20 0'

async function openPage(page, script) {
  const body = `<div id="game"></div><div id="other"></div>
    <script type="module">import { createStudy, createViewer } from '/dist/viewer.js'; ${script}</script>`
  await serve(page, { '/': hostHtml({ body }) })
  await page.goto(ORIGIN)
}

const expectMove = (view, move) => expect(view.part('chart')).toHaveAttribute('aria-valuenow', String(move))

/** Presses Share, and opens what was copied as a new visit. */
async function followLink(page, view) {
  await view.part('share').click()
  await expect(view.part('share-note')).toHaveText('Link copied')
  const link = await page.evaluate('navigator.clipboard.readText()')
  await page.goto(`${ORIGIN}/before`)
  await page.goto(link)
}

test.describe('on a desktop', () => {
  test.use({ ...DESKTOP, permissions: ['clipboard-read', 'clipboard-write'] })

  test('a link opens the move, or the position explored from it, in its own viewer alone', async ({ page }) => {
    await openPage(
      page,
      `window.viewer = createViewer('#game', { gcg: ${GCG} })
      createViewer('#other', { gcg: ${GCG}.replace('round 3', 'round 4') })`,
    )
    const [view, other] = ['#game', '#other'].map((id) => viewOf(page.locator(id)))
    await page.evaluate('viewer.show(5)')
    await followLink(page, view)
    await expectMove(view, 5)
    await expectMove(other, 13)

    const board = await view.board()
    await view.part('explore').click()
    await expect(view.part('study')).toBeVisible()
    await followLink(page, view)
    await expect(view.part('study')).toBeVisible()
    expect(await view.board()).toEqual(board)
    await view.part('close-study').click()
    await expectMove(view, 5)
  })

  test("a study's link opens its position", async ({ page, view }) => {
    await openPage(page, `createStudy('#game', location.hash ? {} : { cgp: '${CGP}' })`)
    await followLink(page, view)
    await expect.poll(view.board).toEqual({ H8: 'C', I8: 'H', J8: 'a', K8: 'R', L8: 'T' })
  })

  test('the link is shown to be selected if copying is refused', async ({ page, view }) => {
    await openPage(
      page,
      `navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'))
      createViewer('#game', { gcg: ${GCG}, move: 2, linkTo: async ({ move }) => '/games/7?move=' + move })`,
    )
    await view.part('share').press('Enter')
    await expect(view.part('share-link')).toHaveValue(`${ORIGIN}/games/7?move=2`)
    await expect(view.part('share-link')).toBeFocused()
    await page.keyboard.press('Home')
    await page.keyboard.press('Escape')
    await expect(view.part('share')).toBeFocused()
    await expectMove(view, 2)
  })
})

test.describe('on a phone', () => {
  test.use(PHONE)

  test('Share opens the share sheet', async ({ page, view }) => {
    await openPage(
      page,
      `navigator.share = async ({ url }) => (window.shared = url)
      createViewer('#game', { gcg: ${GCG}, move: 2 })`,
    )
    await view.part('share').tap()
    await expect.poll(() => page.evaluate('window.shared')).toMatch(/^http:.*#game=\w+&move=2$/)
    await expect(view.part('share-note')).toHaveCount(0)
  })
})
