import { sampleOptions } from '../../fixtures/ownerSite/page'
import { inEachLayout, leavePermissionOpen, part, pressEverythingTwice } from '../support/pressTwice'
import { test, visit } from './support'

const PLACES = [
  { within: part('push-offer') },
  { within: '.wf-toolbar' },
  { open: [part('open-notifications')], within: '.wf-dropdown' },
  { open: [part('open-more')], within: `${part('more')} > :first-child` },
]

inEachLayout((by) => {
  test(`none of the site's controls pressed twice by ${by} costs a turn`, async ({ page, view, openSite }) => {
    const { vapidPublicKey, notifications } = sampleOptions()
    const site = Object.assign(await openSite(), { vapidPublicKey, notifications: { north: notifications } })
    await page.addInitScript(leavePermissionOpen)
    await visit(page, site, 'north')
    await view.type('H8', 'cat')
    await pressEverythingTwice(page, by, PLACES)
  })
})
