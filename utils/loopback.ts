const LOOPBACK = /^(.+\.)?localhost$|^127\.|^0\.0\.0\.0$|^\[::1?\]$/

/** Whether an address works only on the computer that shows it. */
export function isLoopback(url: string): boolean {
  return LOOPBACK.test(new URL(url).hostname)
}
