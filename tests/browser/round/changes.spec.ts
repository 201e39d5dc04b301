import { GAME_ID } from '../../fixtures/ownerSite/site'
import { joinRoom } from '../../fixtures/practice'
import { expect, reconnect, setUser, SMALL_DESKTOP, test, visit } from './support'

test.use(SMALL_DESKTOP)

for (const [way, hasChatted] of [
  ['by the link', true],
  ['in another tab', false],
]) {
  test(`a player who is logged out is told, and loses nothing by logging in ${way}`, async ({
    page,
    view,
    openSite,
  }) => {
    const site = await openSite()
    if (hasChatted) site.game.say('players', 'south', 'your move')
    await page.clock.install()
    await visit(page, site, 'north')
    await view.type('H8', 'cat')
    await expect(view.part('potential-score')).toContainText('10')

    let greet
    site.greeting = new Promise((resolve) => (greet = resolve))
    await setUser(page, site, null)
    site.dropSockets()
    await expect(view.part('notice')).toHaveAttribute('data-kind', 'offline')
    await view.say('not sent')
    await view.part('chat-input').fill('half typed')
    greet()
    await page.clock.fastForward(5000)

    await expect(view.part('notice')).toHaveText(/^You have been logged out.\s*Log in$/)
    await expect(view.part('open-notifications')).toHaveCount(0)
    await expect(page.getByRole('link', { name: 'Log in to chat' })).toBeVisible()
    await expect(page.getByText(/Only the players|observers/)).toHaveCount(0)
    await view.part('open-more').click()
    await expect(view.part('menu').getByRole('link').last()).toHaveText('Log in')
    await page.keyboard.press('Escape')
    await expect(view.part('menu')).toBeHidden()

    await setUser(page, site, 'north')
    if (way === 'by the link') {
      await view.part('notice').getByRole('link').click()
      await expect(page).toHaveURL(`${site.origin}/login?returnUrl=%2Fgames%2F${GAME_ID}`)
      await page.goto(site.gameUrl)
    } else await reconnect(page, site)
    await view.expectDraft('SER_', { H8: 'C', I8: 'A', J8: 'T' })
    await expect(view.part('chat-input')).toHaveValue('half typed')
    await expect(page.locator('[data-unsent]')).toHaveText([/not sent/])
    await expect(view.part('open-notifications')).toBeVisible()
    await expect(page.getByText('You have been logged out.')).toHaveCount(0)
  })
}

test('a first word after an opening pass has its score', async ({ page, view, openSite }) => {
  const site = await openSite()
  await joinRoom(site.game.room, 0).request('passMove')
  await visit(page, site, 'south')
  await view.type('H8', 'dog')
  await expect(view.part('potential-score')).toContainText('10')
})

test('a deleted game says so, leads home, and is tried again quietly', async ({ page, view, openSite }) => {
  const site = await openSite()
  site.isGameDeleted = true
  await page.clock.install()
  await visit(page, site, 'north')
  const sentence = /^This game no longer exists.\s*Home$/
  await expect(view.part('notice')).toHaveText(sentence)
  await expect.poll(() => page.clock.fastForward(5000).then(() => site.connections)).toBeGreaterThan(1)
  await expect(view.part('notice')).toHaveText(sentence)
  await view.part('notice').getByRole('link').click()
  await expect(page).toHaveURL(`${site.origin}/`)
})
