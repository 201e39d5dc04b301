import { WebPushError } from 'web-push'
import { isLoopback } from '../../utils/loopback'

/** For a site with no `https` address of its own, as when it is tried out at `localhost`. */
const PLACEHOLDER_CONTACT = 'mailto:alerts@example.com'
const LONGEST_WAIT_MS = 3600_000
const REASON_LENGTH = 200

/** Apple's push service refuses a contact at `localhost`. */
export function defaultContact(site: string | undefined): string {
  return site?.startsWith('https:') && !isLoopback(site) ? site : PLACEHOLDER_CONTACT
}

/** How long a busy push service asks to be left alone, in seconds or as a date. Absent if that is no reason to retry. */
export function retryDelayMs(error: unknown, now: number): number | undefined {
  if (!(error instanceof WebPushError) || error.statusCode !== 429) return
  const asked = error.headers['retry-after'] ?? ''
  const delayMs = /^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - now
  return delayMs <= LONGEST_WAIT_MS ? Math.max(delayMs, 0) : undefined
}

/** For the log, so without the endpoint's path, which names a device. */
export function describeRefusal({ statusCode, body, endpoint }: WebPushError): string {
  const reason = body.replaceAll(new URL(endpoint).pathname, '/…').trim().slice(0, REASON_LENGTH)
  return `The push service answered ${statusCode}${reason && `: ${reason}`}`
}
