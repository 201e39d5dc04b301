import { expect, test } from '@playwright/test'
import { datedInput } from './pointers'

const LAYOUTS = {
  'an upright phone': { viewport: { width: 390, height: 720 }, isMobile: true },
  'a phone on its side': { viewport: { width: 844, height: 390 }, isMobile: true },
  'a desktop': { viewport: { width: 1024, height: 640 } },
}

/** These are meant to send a move or to take tiles back. */
const MEANT_TO = ['submit', 'confirm', 'recall']

export const part = (name) => `[data-part="${name}"]`

/** Declares `body` once for each layout, by key and by touch. */
export function inEachLayout(body) {
  for (const [layout, device] of Object.entries(LAYOUTS)) {
    test.describe(`on ${layout}`, () => {
      test.use({ ...device, hasTouch: true, contextOptions: { reducedMotion: 'reduce' } })
      for (const by of ['key', 'touch']) body(by)
    })
  }
}

/** Runs in the page. The browser's question goes unanswered, so an offer of alerts stays for its other button. */
export function leavePermissionOpen() {
  Object.defineProperty(Notification, 'permission', { value: 'default' })
  Notification.requestPermission = () => new Promise(() => {})
}

/** Runs in the page. Controls of one name, such as a rack's tiles, count as one. */
function installProbe() {
  const moves = []
  const { send } = WebSocket.prototype
  WebSocket.prototype.send = function (text) {
    moves.push(...(text.match(/(board|pass|exchange|resign)Move/) ?? []).slice(0, 1))
    send.call(this, text)
  }
  // Links are pressed like any control, but lead nowhere.
  navigation.addEventListener('navigate', (event) => event.destination.sameDocument || event.preventDefault())
  addEventListener('click', (event) => event.target.closest('a[target]') && event.preventDefault())

  const faceOf = (control) => control.closest('label') ?? control
  const nameOf = (control) =>
    (control.dataset.part !== 'action' && control.dataset.part) ||
    (control.dataset.letter && 'letter') ||
    control.ariaLabel ||
    faceOf(control).textContent.trim() ||
    control.type
  const controlsIn = (scope) =>
    [...document.querySelectorAll(`:is(${scope}) :is(button, a[href], input, select, summary)`)].filter(
      (control) => !control.matches(':disabled, [data-square], [data-square] *, [inert] *') && isShown(faceOf(control)),
    )
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && element.offsetWidth > 1

  /** Null while something covers it. */
  function pointOn(element) {
    element.scrollIntoView({ block: 'nearest' })
    const { left, top, width, height } = element.getBoundingClientRect()
    const [x, y] = [left + width / 2, top + height / 2]
    return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null
  }

  const layers = () => document.querySelectorAll('[role=dialog], dialog[open], [data-part=back-to-game]')
  const nextFrame = () => new Promise(requestAnimationFrame)

  window.probe = {
    /** Escape recalls the tiles when nothing is open, so it is sent straight to what is. */
    async closeAll() {
      for (let open; (open = layers()).length;) {
        const escape = { key: 'Escape', code: 'Escape', bubbles: true, cancelable: true }
        if (open[0].matches('dialog')) open[0].close()
        else open[0].dispatchEvent(new KeyboardEvent('keydown', escape))
        for (let frames = 0; frames < 60 && layers().length >= open.length; frames++) await nextFrame()
      }
    },
    /** A router opens and closes its dialogs some steps of the history after the press. */
    async untilLayersRest() {
      const look = () => `${layers().length} ${navigation.currentEntry.id}`
      for (let last = look(), frames = 0; frames < 12; frames++) {
        await nextFrame()
        if (look() !== last) [last, frames] = [look(), 0]
      }
    },
    names: (scope) => [...new Set(controlsIn(scope).map(nameOf))],
    aim(scope, name, takesFocus) {
      const control = controlsIn(scope).find((control) => nameOf(control) === name)
      const point = control && pointOn(faceOf(control))
      if (point && takesFocus) control.focus()
      return point
    },
    /** A replay hides the draft, which is then read once it is over. */
    state: () => ({
      moves,
      ...(!document.querySelector('[data-part=back-to-game]') && {
        draft: [...document.querySelectorAll('[data-square]:has([data-candidate])')].map((at) => at.dataset.square),
      }),
    }),
  }
}

/**
 * With a draft laid on the player's turn, presses each control twice, and fails if that sends a move or loses a tile.
 * Each of `places` is the controls `within` a selector, but for those named in `except`, once each selector in `open`
 * has been tapped. An opener that the layout does not show is passed over. At the end Submit must send one move.
 */
export async function pressEverythingTwice(page, by, places, { hasRoutedDialogs = false } = {}) {
  await page.evaluate(installProbe)
  const input = await datedInput(page, 'touch')
  const state = () => page.evaluate(() => probe.state())
  const untouched = await state()
  expect(untouched.draft.length).toBeGreaterThan(0)
  const rest = () => hasRoutedDialogs && page.evaluate(() => probe.untilLayersRest())
  const closeAll = () => page.evaluate(() => probe.closeAll()).then(rest)
  const retry = (attempt) => expect(attempt).toPass({ intervals: [20], timeout: 10_000 })

  async function goTo({ open = [], within }) {
    await closeAll()
    for (const opener of open.map((selector) => page.locator(selector).first())) {
      if (await opener.isVisible()) await input.tap(opener)
    }
    const names = () => page.evaluate((scope) => probe.names(scope), within)
    await expect.poll(names, { message: `controls in ${within}`, intervals: [10], timeout: 2000 }).not.toEqual([])
    return names()
  }

  async function pressTwice(place, name) {
    const aim = () => page.evaluate((target) => probe.aim(...target), [place.within, name, by === 'key'])
    let point = await aim()
    await retry(async () => {
      point ??= await goTo(place).then(aim)
      expect(point, `${name} can be reached`).toBeTruthy()
    })
    await (by === 'key' ? input.press('Enter', 2) : input.tap(point, 2))
    await rest()
  }

  for (const place of places) {
    let names
    await retry(async () => (names = await goTo(place)))
    for (const name of names.filter((name) => ![...MEANT_TO, ...(place.except ?? [])].includes(name))) {
      await pressTwice(place, name)
      expect({ ...untouched, ...(await state()) }, `after ${name} in ${place.within}`).toEqual(untouched)
    }
  }

  await closeAll()
  expect(await state()).toEqual(untouched)
  await pressTwice({ within: '.wordify' }, 'submit')
  await expect.poll(async () => (await state()).moves).toEqual(['boardMove'])
}
