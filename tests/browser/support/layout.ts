export const SCREENS = [
  { width: 320, height: 568, board: 310, tile: 32 },
  { width: 375, height: 667, board: 365, tile: 40 },
  { width: 390, height: 844, board: 380, tile: 40 },
  { width: 844, height: 390, board: 360, tile: 40 },
  { width: 768, height: 1024, board: 750, tile: 40 },
  { width: 1024, height: 768, board: 560, tile: 40 },
  { width: 1366, height: 768, board: 660, tile: 40 },
  { width: 1920, height: 1080, board: 950, tile: 40 },
]

/**
 * Runs in the page. Names whatever makes the page scroll, lies outside the viewport less `inset`, or overlaps another
 * of the main view's parts. A list's rows may be scrolled out of sight.
 */
export function layoutFaults(inset = { top: 0, right: 0, bottom: 0, left: 0 }) {
  const { scrollWidth, scrollHeight } = document.documentElement
  const faults = scrollWidth > innerWidth || scrollHeight > innerHeight ? ['the page scrolls'] : []
  const boxes = [...document.querySelectorAll('.wordify :is([data-part], button, a)')]
    .filter((element) => element.offsetWidth && element.checkVisibility({ visibilityProperty: true }))
    .filter((element) => !element.closest('.wf-scroller, [inert]'))
    .map((element) => ({
      element,
      name: element.dataset.part ?? element.ariaLabel,
      box: element.getBoundingClientRect(),
    }))
  for (const { element, name, box } of boxes) {
    const margins = [box.top - inset.top, box.left - inset.left]
    margins.push(innerWidth - inset.right - box.right, innerHeight - inset.bottom - box.bottom)
    if (Math.min(...margins) < -0.5) faults.push(`${name} is off screen`)
    if (element.closest('[data-part=board], [data-part=result], [data-part=last-move-score]') && name !== 'board')
      continue
    for (const other of boxes) {
      const isApart = other.element.closest('[data-part=board], [data-part=result]') && other.name !== 'board'
      if (isApart || element.contains(other.element) || other.element.contains(element)) continue
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left)
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top)
      if (Math.min(across, down) > 1) faults.push(`${name} overlaps ${other.name}`)
    }
  }
  for (const card of document.querySelectorAll('[data-part=player]')) {
    const outer = card.getBoundingClientRect()
    const spills = [...card.querySelectorAll('bdi, [data-part]')].some((inner) => {
      const { top, right, bottom, left } = inner.getBoundingClientRect()
      return Math.min(top - outer.top, left - outer.left, outer.right - right, outer.bottom - bottom) < -0.5
    })
    if (spills) faults.push('a name or a score is outside its card')
  }
  return [...new Set(faults)]
}

export function settled(page) {
  return page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)))
}
