/** Why a request cannot be met, with the HTTP status that says so. */
export class Unavailable extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message)
  }
}
