/** The site's address as the visitor typed it, on the server too, and behind a proxy. */
export function useOrigin(): string {
  return useRequestURL({ xForwardedHost: true }).origin
}
