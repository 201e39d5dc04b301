import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client'

export interface Metrics {
  registry: Registry
  gamesCreated: Counter
  replySeconds: Histogram
  logLines: Counter<'level'>
}

export interface LoadCounts {
  gamesInMemory: number
  connections: number
}

export function createMetrics(loadCounts: () => LoadCounts): Metrics {
  const registry = new Registry()
  const registers = [registry]
  collectDefaultMetrics({ register: registry })

  const gauge = (name: string, help: string, field: keyof LoadCounts): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect(): void {
        this.set(loadCounts()[field])
      },
    })
  gauge('wordify_games_in_memory', 'Games held in memory', 'gamesInMemory')
  gauge('wordify_connections', 'Open websockets', 'connections')

  return {
    registry,
    gamesCreated: new Counter({ name: 'wordify_games_created_total', help: 'Games created', registers }),
    replySeconds: new Histogram({
      name: 'wordify_reply_seconds',
      help: "Time from a frame's arrival to its reply",
      buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5],
      registers,
    }),
    logLines: new Counter({ name: 'wordify_log_lines_total', help: 'Lines logged', labelNames: ['level'], registers }),
  }
}
