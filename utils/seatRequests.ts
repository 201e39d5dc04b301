/** Asks something of a game, as the player whose token it is. */
export function postFromSeat<Reply>(id: string, token: string, action: string, body?: object): Promise<Reply> {
  return post<Reply>(`/api/games/${id}/${action}?${new URLSearchParams({ token })}`, body)
}

/** True only if the server says so. With no answer, a seat is taken to be as it was. */
export function isTokenRefused(id: string, token: string): Promise<boolean> {
  return $fetch(`/api/games/${id}`, { query: { token, chatLines: 0 }, timeout: REQUEST_TIMEOUT_MS, retry: false }).then(
    () => false,
    ({ status }: { status?: number }) => status === 403,
  )
}
