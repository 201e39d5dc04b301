import { ORIGIN } from '../support/hostPage'
import { DESKTOP, expect, openGame, PHONE, synced, test } from '../support/table'

test.use(PHONE)

const OPENERS = {
  'open-scores': 'close-panel',
  'open-history': 'close-panel',
  'open-chat': 'close-panel',
  exchange: 'close-dialog',
  pass: 'close-dialog',
}

async function expectBackToLeave(page) {
  await expect.poll(() => page.evaluate(() => history.state)).toBe(null)
  await page.goBack()
  await expect(page).toHaveURL(`${ORIGIN}/before`)
}

test.beforeEach(({ page }) => openGame(page, { from: '/before' }))

test('Back closes each panel and dialog, and their own buttons leave no dead step', async ({ page, view }) => {
  for (const [opener, closer] of Object.entries(OPENERS)) {
    await view.part(opener).tap()
    await expect(page.getByRole('dialog'), opener).toBeVisible()
    await page.goBack()
    await expect(page.getByRole('dialog'), opener).toHaveCount(0)
    await expect(view.part('board')).toBeVisible()

    await view.part(opener).tap()
    await view.part(closer).tap()
    await expect(page.getByRole('dialog'), opener).toHaveCount(0)
    await expect.poll(() => page.evaluate(() => history.state), opener).toBe(null)
  }
  await expectBackToLeave(page)
})

test('Back closes the blank picker, and choosing a letter leaves no dead step', async ({ page, view }) => {
  await view.rackTile('_').tap()
  await expect(view.part('blank-picker')).toBeVisible()
  await page.goBack()
  await expect(view.part('blank-picker')).toHaveCount(0)
  await view.rackTile('_').tap()
  await view.pick('E')
  await expectBackToLeave(page)
})

test('Back closes a dialog before the panel under it', async ({ page, view }) => {
  await view.part('open-scores').tap()
  await view.part('tiles-remaining').tap()
  await expect(view.part('unseen')).toBeVisible()
  await page.goBack()
  await expect(view.part('unseen')).toHaveCount(0)
  await expect(view.part('close-panel')).toBeVisible()
  await page.goBack()
  await expect(view.part('close-panel')).toHaveCount(0)
  await expectBackToLeave(page)
})

test('a panel opened in the instant that another closes stays open', async ({ page, view }) => {
  await view.part('open-chat').tap()
  await page.evaluate(async () => {
    const popped = new Promise((resolve) => addEventListener('popstate', resolve))
    await document.querySelector('[data-part=close-panel]').click()
    document.querySelector('[data-part=open-history]').click()
    await popped
  })
  await expect(page.getByRole('dialog', { name: 'History' })).toBeVisible()
  await page.goBack()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await expectBackToLeave(page)
})

for (const [name, end] of Object.entries({
  'a reload': (page) => page.reload().then(() => synced(page)),
  unmounting: (page) => page.evaluate(() => game.unmount()),
  'growing to a desktop': (page) => page.setViewportSize(DESKTOP.viewport),
})) {
  test(`${name} with a panel open leaves no dead step`, async ({ page, view }) => {
    await view.part('open-chat').tap()
    await expect(page.getByRole('dialog')).toBeVisible()
    await end(page)
    await expect(page.getByRole('dialog')).toHaveCount(0)
    await expectBackToLeave(page)
  })
}

test('Forward after Back leaves no dead step', async ({ page, view }) => {
  await view.part('open-chat').tap()
  await page.goBack()
  await page.goForward()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await expectBackToLeave(page)
})
