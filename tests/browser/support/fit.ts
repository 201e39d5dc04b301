import { requireLiberationFonts } from './fonts'

/** Phones, tablets and laptops, both sides of each change of layout, and a laptop zoomed to 300% and 400%. */
const SIZES = `320x568 360x640 390x720 390x844 600x900 768x1024 568x320 844x390 899x700 900x600 960x700 1024x768
  1100x700 1280x720 1440x860 1920x1080 455x217 320x256`
  .split(/\s+/)
  .map((size) => size.split('x').map(Number))

/** Takes the view's container through every size, and names what does not fit at each. */
export async function sweep(page) {
  await requireLiberationFonts({ page })
  await page.setViewportSize({ width: 1920, height: 1080 })
  return page.evaluate(`(${faultsAtEach})(${JSON.stringify(SIZES)}, ${fitFaults})`)
}

async function faultsAtEach(sizes, findFaults) {
  const { style } = document.querySelector('.wordify').parentElement
  const faults = []
  for (const [width, height] of sizes) {
    // Painting would take most of the time. What is transparent is still laid out, and can be pressed.
    style.cssText = `width: ${width}px; height: ${height}px; opacity: 0`
    for (const fault of await findFaults()) faults.push(`${width}x${height}: ${fault}`)
  }
  style.cssText = ''
  return faults
}

/**
 * Runs in the page. Names each broken word, label outside its button, control that cannot be reached, name cut short in
 * a score card, and player that the result hides.
 */
export async function fitFaults() {
  // The view learns of its size from an observer, which runs after a frame's callbacks.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))

  const faults = new Set()
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest('.wf-board, .wf-sr-only, [inert]')
  const shown = (selector) => [...document.querySelectorAll(`.wordify :is(${selector})`)].filter(isShown)
  const nameOf = (element) => element.dataset.part ?? element.ariaLabel ?? element.textContent.trim()
  const isWithin = (inner, outer, slack = 1) =>
    Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom) <=
    slack

  function linesOf(text, start = 0, end = text.length) {
    const range = new Range()
    range.setStart(text, start)
    range.setEnd(text, end)
    return [...range.getClientRects()].filter(({ width }) => width)
  }

  /** Whether all four sides can be pressed, after such scrolling up or down as a player can do. */
  function canReach(control) {
    const scrolled = new Map()
    for (let box = control.parentElement; box; box = box.parentElement) {
      if (box.scrollHeight <= box.clientHeight || !/auto|scroll/.test(getComputedStyle(box).overflowY)) continue
      scrolled.set(box, box.scrollTop)
      box.scrollTop += control.getBoundingClientRect().top - box.getBoundingClientRect().top - 2
    }
    const { left, right, top, bottom } = control.getBoundingClientRect()
    const [x, y] = [(left + right) / 2, (top + bottom) / 2]
    const isHit = (x, y) => control.contains(document.elementFromPoint(x, y))
    const isReached = isHit(left + 2, y) && isHit(right - 2, y) && isHit(x, top + 2) && isHit(x, bottom - 2)
    for (const [box, scrollTop] of scrolled) box.scrollTop = scrollTop
    return isReached
  }

  const texts = document.createTreeWalker(document.querySelector('.wordify'), NodeFilter.SHOW_TEXT)
  for (let text; (text = texts.nextNode());) {
    if (!text.data.trim() || !isShown(text.parentElement)) continue
    const lines = linesOf(text)
    for (const { 0: word, index } of lines.length > 1 ? text.data.matchAll(/[\p{L}\d]+/gu) : []) {
      const tops = new Set(linesOf(text, index, index + word.length).map(({ top }) => top))
      if (tops.size > 1) faults.add(`the word ${word} is broken`)
    }
    const button = text.parentElement.closest('button:not(.wf-tile)')
    if (button && !lines.every((line) => isWithin(line, button.getBoundingClientRect())))
      faults.add(`the label ${text.data.trim()} is outside its button`)
  }

  for (const control of shown('button, a, input, textarea, [role=slider]')) {
    // A list's rows are alike, so its ends stand for the rest.
    if (control.closest('.wf-scroller li:not(:first-child, :last-child)')) continue
    if (!canReach(control)) faults.add(`${nameOf(control)} cannot be reached`)
  }

  for (const name of shown('[data-part=player] bdi')) {
    const isCut = (part) =>
      linesOf(part.firstChild).some(({ width }) => width > part.getBoundingClientRect().width + 0.1)
    if ([...name.children].some(isCut)) faults.add(`the name ${name.textContent} is cut`)
  }

  for (const player of shown('[data-part=result] li')) {
    if (!isWithin(player.getBoundingClientRect(), player.closest('.wf-scroller').getBoundingClientRect(), 4))
      faults.add('the result hides a player')
  }
  return [...faults]
}
