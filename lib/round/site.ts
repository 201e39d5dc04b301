// The addresses of the owner's site, and the way to call it.

export const SITE = {
  home: '/',
  newGame: '/create-lobby',
  source: 'https://github.com/Happy0/wordify-webapp/',
  logOut: '/auth/logout',
  notifications: '/api/notifications',
  pushSubscriptions: '/push/subscribe',
  serviceWorker: '/sw.js',
} as const

/** Logging in here leads back to this page. */
export function logInUrl(): string {
  return `/login?returnUrl=${encodeURIComponent(location.pathname + location.search)}`
}

/** The whole address, if it is a page of this site. Anything else could run a script or lead to a look-alike. */
export function pageOnSite(url: string): string | null {
  try {
    const { protocol, origin, href } = new URL(url, location.href)
    return url.trim() && protocol === location.protocol && origin === location.origin ? href : null
  } catch {
    return null
  }
}

/** Sends JSON with the visitor's cookie. Rejects unless the site accepts it. */
export async function post(path: string, body: object): Promise<Response> {
  const response = await fetch(path, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
    // A visitor whose session has ended is sent to the login page, which would look like success.
    redirect: 'error',
    // The visitor may be on their way to another page.
    keepalive: true,
  })
  if (!response.ok) throw new Error(`${path} answered ${response.status}`)
  return response
}
