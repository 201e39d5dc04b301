// Going back to close a layer must not also scroll the page to where it was when the layer opened. So a history entry
// does not restore its scroll while one of ours lies on top of it. The current entry always has the host's setting.

/** The host lets the browser restore the scroll, and an entry below this one is kept from doing so. */
let isHolding = false

/** Runs `push`, which adds an entry on top of the current one. */
export function holdScrollBelow(push: () => void): void {
  expectHeldScroll()
  history.scrollRestoration = 'manual'
  push()
  if (isHolding) history.scrollRestoration = 'auto'
}

/** Called before going back from an entry of ours, which may have been added before a reload. */
export function expectHeldScroll(): void {
  isHolding ||= history.scrollRestoration === 'auto'
}

/** Called once the browser has arrived at an entry, and has scrolled if it was going to. */
export function releaseScroll(isHostEntry: boolean): void {
  if (!isHolding || history.scrollRestoration === 'auto') return
  history.scrollRestoration = 'auto'
  isHolding = !isHostEntry
}
