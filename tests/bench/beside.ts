// Runs the same work in this checkout and, if `BESIDE` is the path of another, in that one too.
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'

const checkouts = { ours: '.', ...(process.env.BESIDE && { beside: process.env.BESIDE }) }

/** For each checkout, its `name` and all that some of its modules export. */
export function importEach(...paths) {
  return Promise.all(
    Object.entries(checkouts).map(async ([name, root]) => {
      const modules = await Promise.all(paths.map((path) => import(pathToFileURL(resolve(root, path)).href)))
      return Object.assign({}, ...modules, { name })
    }),
  )
}

/** Processor time, which other programs on the machine disturb less than they do the clock. */
export function processorMs(work) {
  const start = process.cpuUsage()
  work()
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1000
}

/**
 * The mean time of a call in each checkout, which gives its calls in the same order as the others. The checkouts take
 * turns, and each keeps its quickest round.
 */
export function compareCalls(callsOfEach, rounds) {
  const times = Array.from({ length: rounds }, () =>
    callsOfEach.map((calls) => processorMs(() => calls.forEach((call) => call())) / calls.length),
  )
  const [ours, beside] = callsOfEach.map((_, at) => Math.min(...times.map((round) => round[at])))
  const digits = (number) => Number(number.toPrecision(3))
  return {
    calls: callsOfEach[0].length,
    'ours ms': digits(ours),
    ...(beside && { 'beside ms': digits(beside), ratio: digits(ours / beside) }),
  }
}
