import { expect } from '@playwright/test'
import { viewOf } from '../browser/support/view'

const WORDS = 'AM AN AS AT BE DO GO HE IF IN IS IT ME NO OF ON OR SO TO UP US WE'.split(' ')

/** Plays a game from the lobby of an example that has a server of its own, with a page for each seat. */
export async function playOwnServer(page, lobby) {
  const otherPage = await page.context().newPage()
  const [north, south] = [page, otherPage].map(viewOf)
  let links, word

  // The bag is random, so games are dealt until the first rack holds a word.
  await expect(async () => {
    await page.goto(lobby, { waitUntil: 'networkidle' })
    await page.getByRole('button', { name: 'New game' }).click()
    await expect(page.getByRole('link')).toHaveCount(2, { timeout: 5000 })
    links = await page.getByRole('link').evaluateAll((anchors) => anchors.map(({ href }) => href))
    await open(page, links[0])
    const rack = await north.rack()
    word = WORDS.find((candidate) => [...candidate].every((letter) => rack.includes(letter)))
    expect(word).toBeDefined()
  }).toPass({ timeout: 120_000 })
  await open(otherPage, links[1])
  await expect(south.part('pass')).toBeDisabled()

  await north.type('A1', word)
  const refused = page.waitForResponse((response) => response.status() === 422)
  await north.part('submit').click()
  const refusal = await refused
  await expect(north.part('notice')).toContainText((await refusal.json()).message)

  const statusOfPass = async (url) => (await page.request.post(url, { data: { type: 'pass' } })).status()
  const withSecret = (secret) => refusal.url().replace(/secret=.*/, `secret=${secret}`)
  expect(await statusOfPass(withSecret(new URL(links[1]).searchParams.get('secret')))).toBe(422)
  expect(await statusOfPass(withSecret('wrong'))).toBe(404)

  await north.part('recall').click()
  await north.type('H8', word)
  await north.part('submit').click()
  await expect.poll(south.lastMove).toEqual({ H8: word[0], I8: word[1] })
  await south.pass()
  await expect(north.part('move')).toHaveCount(2)
  await expect(north.part('pass')).toBeEnabled()
  await otherPage.close()
}

/** A page asks for its stream of states once its script runs. Nuxt's dev server has a stream too, which opens sooner. */
async function open(page, link) {
  const streaming = page.waitForResponse(
    (response) => response.request().resourceType() === 'eventsource' && !response.url().includes('/__nuxt'),
  )
  await page.goto(link)
  await streaming
  await expect(viewOf(page).rackTiles).toHaveCount(7)
}
