import { viewOf } from '../support/view'

/** Opens the game's menu, and returns the demo's items in it. */
export async function openActions(page) {
  const { part } = viewOf(page)
  // Until the page is live, a click would be lost.
  await page.waitForFunction('window.useNuxtApp?.().isHydrating === false')
  await part('open-more').click()
  return part('action')
}

export async function chooseAction(page, label) {
  await (await openActions(page)).getByText(label, { exact: true }).click()
}
