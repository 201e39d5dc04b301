import { cpus } from 'node:os'

export function describeMachine() {
  return `Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`
}

/** The median, 95th and 99th percentiles and maximum of some times in milliseconds. */
export function percentiles(times) {
  const sorted = times.toSorted((a, b) => a - b)
  const at = (fraction) => Number(sorted[Math.ceil(fraction * sorted.length) - 1].toFixed(1))
  return { count: times.length, 'p50 ms': at(0.5), 'p95 ms': at(0.95), 'p99 ms': at(0.99), 'max ms': at(1) }
}
