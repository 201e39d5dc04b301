// What the view costs in counts and bytes, which do not depend on the machine's speed.

const NEXT_PAINT = 'new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))'

/** Main-thread counters since they were first read. `TaskDuration` is processor time, in seconds. */
export async function metersOf(page) {
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' })
  const read = async () =>
    Object.fromEntries((await devtools.send('Performance.getMetrics')).metrics.map(({ name, value }) => [name, value]))
  // Playwright's own `evaluate` would add its work to the page's.
  const run = (expression) => devtools.send('Runtime.evaluate', { expression, awaitPromise: true })
  return {
    read,
    run,
    painted: () => run(NEXT_PAINT),
    /** How much each counter grows while `act` runs and its result is painted. */
    async during(act) {
      const before = await read()
      await act()
      await run(NEXT_PAINT)
      return Object.fromEntries(Object.entries(await read()).map(([name, value]) => [name, value - before[name]]))
    },
    async heap() {
      await painted(page)
      for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage')
      return (await devtools.send('Runtime.getHeapUsage')).usedSize
    },
  }
}

export function painted(page) {
  return page.evaluate(NEXT_PAINT)
}

/** How many calls of the bundle's functions `act` causes, up to the next paint. */
export async function callsDuring(page, act) {
  await page.coverage.startJSCoverage()
  await act()
  await painted(page)
  const bundle = (await page.coverage.stopJSCoverage()).find(({ url }) => url.endsWith('wordify.umd.js'))
  return bundle.functions.reduce((total, { ranges }) => total + ranges[0].count, 0)
}

/** From now on, `window.touched` holds the squares that change. */
export function watchSquares(page) {
  return page.evaluate(`{
    window.touched = new Set()
    const squareOf = ({ target }) => (target.closest ? target : target.parentElement).closest('[data-square]')
    const options = { subtree: true, childList: true, attributes: true, characterData: true }
    new MutationObserver((records) => records.forEach((record) => touched.add(squareOf(record)?.dataset.square)))
      .observe(document.querySelector('[data-part=board]'), options)
  }`)
}

/** How many bytes the heap grows between the 40th mount and unmount, and the 80th. Before that, compiled code grows it. */
export async function heapGrowth(page, options) {
  const meters = await metersOf(page)
  // One script, as the debugger keeps the text of each that it runs.
  await meters.run(`async function remount(times) {
    for (let count = 0; count < times; count++) {
      game.unmount()
      game = Wordify.createWordify('#game', ${JSON.stringify(options)})
      await ${NEXT_PAINT}
    }
  }`)
  const cycle = async (times) => {
    await page.evaluate(`remount(${times})`)
    return meters.heap()
  }
  const warm = await cycle(40)
  return (await cycle(40)) - warm
}
