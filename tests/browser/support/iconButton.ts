import { expect } from '@playwright/test'

/** Holds that a host's `button`, of the class `wf-icon-button`, looks like the toolbar's own. */
export async function expectIconButton(button, view) {
  const lookOf = (element) => {
    const { width, height, display, borderRadius, color, backgroundColor } = getComputedStyle(element)
    return { width, height, display, borderRadius, color, backgroundColor }
  }
  await expect(button).toHaveCSS('display', 'grid')
  expect(await button.evaluate(lookOf)).toEqual(await view.part('open-more').evaluate(lookOf))
}
