import { initialise } from '../browser/support/frames'
import { mockServer } from '../browser/support/mockServer'
import { expect } from '../browser/support/table'
import { createApp, pinned, test } from './app'
import { BARE, failOnWarnings, MODES, socketsOf, tarball } from './nuxtApp'

const OWN_STACK = ['@nuxtjs/tailwindcss', '@pinia/nuxt', '@primevue/nuxt-module', '@primeuix/themes']

test.beforeEach(failOnWarnings)

test.describe('a Nuxt app with its own Tailwind, PrimeVue and Pinia', () => {
  let app
  test.beforeAll(() => {
    const dependencies = { ...pinned('nuxt', ...OWN_STACK), pinia: '^4', primevue: '^4', ...tarball() }
    app = createApp([...BARE, 'tests/package/apps/own-stack'], dependencies)
  })

  for (const [mode, start] of Object.entries(MODES)) {
    // Building this app too would cost far more than its dev server, which runs the same code of ours.
    test(`keeps them as they were, ${mode}`, { tag: mode === 'built' ? '@more' : [] }, async ({ page, view }) => {
      const site = await start(app)
      try {
        await mockServer(page, socketsOf(site), [initialise()])
        await page.goto(`${site.origin}/own`)
        await expect(view.part('pass')).toBeEnabled()
        await view.type('M8', 's')
        await expect(view.part('submit')).toHaveText('Jugar')
        await expect(view.part('submit')).toHaveCSS('background-color', 'rgb(20, 98, 74)')

        const button = page.getByRole('button', { name: 'Count' })
        await expect(button).toHaveCSS('background-color', 'rgb(16, 185, 129)')
        await button.click()
        await expect(page.locator('#own')).toHaveText('1')
        await expect(page.locator('#own')).toHaveCSS('padding', '33px')
        await expect(page.locator('#own')).toHaveCSS('color', 'rgb(1, 2, 3)')
        expect(site.output).not.toContain('discovered new dependencies')
        await page.close()
      } finally {
        await site.stop()
      }
    })
  }
})
