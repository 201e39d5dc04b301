import { expect, PHONE, test } from '../support/table'
import { button } from '../support/view'

const CHOSEN = 'Tournament rules · A wrong challenge costs 5 points · 25 min each · up to 10 min of overtime'

test.use(PHONE)

test('the chosen rules reach the invitation and the table, on the server and on the device', async ({ page, view }) => {
  await page.goto('/')
  await page.waitForFunction('window.useNuxtApp?.().isHydrating === false')
  const card = page.getByRole('region', { name: 'Invite friends' })
  await expect(button(card, 'Tournament')).toBeHidden()
  await card.getByText('Rules', { exact: true }).click()
  for (const choice of ['Tournament', '5 points', '25 min']) await button(card, choice).click()
  await button(card, 'Create the game').click()
  await expect(page.getByRole('dialog')).toContainText(CHOSEN)
  await expect(view.part('game-rules')).toHaveText(CHOSEN)

  const invitation = await page.getByRole('dialog').getByRole('textbox').inputValue()
  await page.evaluate(() => localStorage.clear())
  await page.goto(invitation)
  await expect(page.getByRole('dialog', { name: /invites you/ })).toContainText(CHOSEN)

  await page.goto('/')
  await page.waitForFunction('window.useNuxtApp?.().isHydrating === false')
  await button(page, 'Play the computer').click()
  await view.part('open-scores').click()
  await expect(view.part('game-rules').filter({ visible: true })).toHaveText(CHOSEN)
})
