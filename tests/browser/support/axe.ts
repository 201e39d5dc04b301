import AxeBuilder from '@axe-core/playwright'
import { expect } from '@playwright/test'
import { settled } from './layout'

export const HOST = { body: '<h1 style="position:absolute;left:-999px">Host</h1><div id="game"></div>' }

/** Most of a scan's time goes on the board, so what covers the board is scanned alone. */
export async function expectAccessible(page, where, scope = 'html', skipped = []) {
  await settled(page)
  const axe = new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .include(scope)
  for (const selector of skipped) axe.exclude(selector)
  const { violations } = await axe.analyze()
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))
  expect.soft(found, where).toEqual([])
}
