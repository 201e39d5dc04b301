import { SITE, staticSite } from '../support/staticSite'
import { expect, test } from '../support/table'

test('a deep analysis reports its progress, shares the words with a quick one, and loses its worker to an abort', async ({
  page,
  context,
}) => {
  const site = await staticSite(context, {}, { 'index.html': '<!doctype html><title>No view</title>' })
  await page.goto(SITE)
  const { spent, ...seen } = await page.evaluate(async (address) => {
    // Two cores give one quick worker, which also takes deals from the deep one.
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 })
    const adviser = (await import(address)).createAdviser({ language: 'en' })
    const rack = [...'RETAINS'].map((letter) => ({ type: 'letter', letter, value: 1 }))
    const position = { placedTiles: [], rack, tilesRemaining: 86 }
    const stop = new AbortController()
    let deep, quick
    const [{ method }, spent] = await new Promise((resolve) => {
      deep = adviser.analyse(position, { effort: 'deep', signal: stop.signal, onProgress: (...all) => resolve(all) })
      quick = adviser.analyse(position)
    })
    stop.abort('enough')
    return { method, spent, reason: await deep.catch(String), score: (await quick).moves[0].score }
  }, `${SITE}dist/local.js`)
  expect(seen).toEqual({ method: 'simulation', reason: 'enough', score: 66 })
  expect(spent).toBeLessThan(1)
  await expect.poll(() => page.workers().length).toBe(1)
  expect(site.requested.filter((path) => path.includes('words/'))).toHaveLength(1)
})
