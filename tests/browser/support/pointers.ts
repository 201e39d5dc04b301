/** The middle of a locator once it has stopped moving, or a point as given. */
export async function pointOf(target) {
  if ('x' in target) return target
  return target.evaluate(async (element) => {
    await Promise.allSettled(element.getAnimations().map((animation) => animation.finished))
    const { left, top, width, height } = element.getBoundingClientRect()
    return { x: left + width / 2, y: top + height / 2 }
  })
}

function gestures({ down, move, up }) {
  const pointer = {
    up,
    down: async (target) => down(await pointOf(target)),
    move: async (target) => move(await pointOf(target)),
    /** Picks a tile up and holds it over `to`. */
    async carry(from, to) {
      const [start, end] = [await pointOf(from), await pointOf(to)]
      await down(start)
      await move({ x: start.x, y: start.y - 20 })
      await move(end)
    },
    async drag(from, to) {
      await pointer.carry(from, to)
      await up()
    },
    async tap(target) {
      await pointer.down(target)
      await up()
    },
  }
  return pointer
}

export function mouseOf(page) {
  return gestures({
    async down({ x, y }) {
      await page.mouse.move(x, y)
      await page.mouse.down()
    },
    move: ({ x, y }) => page.mouse.move(x, y),
    up: () => page.mouse.up(),
  })
}

/** Real touches, through the DevTools protocol. `touch` gives every finger that is down. */
export async function fingerOf(page) {
  const devtools = await page.context().newCDPSession(page)
  const touch = (type, ...points) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ id, ...point })) })
  return {
    touch,
    ...gestures({
      down: (point) => touch('touchStart', point),
      move: (point) => touch('touchMove', point),
      up: () => touch('touchEnd'),
    }),
    /** Dated later, so that the browser sees a finger that had stopped. */
    upAfterResting: () =>
      devtools.send('Input.dispatchTouchEvent', {
        type: 'touchEnd',
        touchPoints: [],
        timestamp: Date.now() / 1000 + 0.2,
      }),
    /** Dated 120 ms apart, however long the machine takes over them. */
    async doubleTap(point) {
      const start = Date.now() / 1000
      for (const [index, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
        const touchPoints = type === 'touchStart' ? [point] : []
        await devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + index * 0.06 })
      }
    },
    async pinch({ x, y }, from, to) {
      const apart = (gap) => [-gap, gap].map((offset) => ({ x: x + offset / 2, y }))
      await touch('touchStart', ...apart(from))
      for (const share of [0.25, 0.5, 0.75, 1]) await touch('touchMove', ...apart(from + (to - from) * share))
      await touch('touchEnd')
    },
  }
}

export async function penOf(page) {
  const devtools = await page.context().newCDPSession(page)
  let at
  const send = (type, point, buttons) =>
    devtools.send('Input.dispatchMouseEvent', {
      ...(at = point),
      type,
      buttons,
      button: 'left',
      clickCount: 1,
      pointerType: 'pen',
    })
  return gestures({
    down: (point) => send('mousePressed', point, 1),
    move: (point) => send('mouseMoved', point, 1),
    up: () => send('mouseReleased', at, 0),
  })
}

/**
 * Runs of presses 200 ms apart, with a second's pause before each run. They are dated, so no test waits and a slow
 * machine parts none.
 */
export async function datedInput(page, pointer = 'mouse') {
  const devtools = await page.context().newCDPSession(page)
  let timestamp = 0

  async function inTurn(method, presses) {
    timestamp = Math.max(timestamp, Date.now() / 1000) + 1
    for (const [down, up] of presses) {
      await devtools.send(method, { ...down, timestamp: (timestamp += 0.15) })
      await devtools.send(method, { ...up, timestamp: (timestamp += 0.05) })
    }
  }

  const touchAt = (point) => [
    { type: 'touchStart', touchPoints: [point] },
    { type: 'touchEnd', touchPoints: [] },
  ]
  const clickAt = (point) =>
    ['mousePressed', 'mouseReleased'].map((type) => ({ type, ...point, button: 'left', clickCount: 1 }))
  const tapEach = (points) =>
    pointer === 'touch'
      ? inTurn('Input.dispatchTouchEvent', points.map(touchAt))
      : inTurn('Input.dispatchMouseEvent', points.map(clickAt))

  return {
    tapEach,
    tap: async (target, times = 1) => tapEach(Array(times).fill(await pointOf(target))),
    /** `key` is Enter or a space. */
    press(key, times = 1) {
      const text = key === 'Enter' ? '\r' : key
      const keys = { key, windowsVirtualKeyCode: text.charCodeAt(0) }
      const press = [
        { type: 'keyDown', text, ...keys },
        { type: 'keyUp', ...keys },
      ]
      return inTurn('Input.dispatchKeyEvent', Array(times).fill(press))
    },
  }
}
