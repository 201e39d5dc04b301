/** Fields are named one by one, so that no URL, frame or token reaches the log by accident. */
export interface LogFields {
  gameId?: string
  seat?: number | null
  language?: string
  error?: string
}

export type Logger = (level: 'info' | 'warn' | 'error', message: string, fields?: LogFields) => void

/** An error with its cause, which often holds the system's own code. */
export function describeError(error: unknown): string {
  return error instanceof Error && error.cause ? `${error} (${error.cause})` : String(error)
}

export const logAsJson: Logger = (level, message, fields) => {
  process.stdout.write(`${JSON.stringify({ time: new Date().toISOString(), level, message, ...fields })}\n`)
}
