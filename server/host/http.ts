import {
  defineEventHandler,
  getRequestIP,
  getRequestURL,
  getRouterParam,
  setResponseHeader,
  setResponseStatus,
  type EventHandler,
  type H3Event,
} from 'h3'
import * as v from 'valibot'
import type { ApiError } from '../../shared/games'
import type { GameInUse } from './games'
import { creationLimit, games, settings } from './services'
import { Unavailable } from './unavailable'

const MAX_BODY_BYTES = 4096

/** A route that is never cached, and answers `Unavailable` with its status and message as JSON. */
export function defineApiHandler<Body>(handle: (event: H3Event) => Promise<Body>): EventHandler {
  return defineEventHandler(async (event): Promise<Body | ApiError> => {
    setResponseHeader(event, 'cache-control', 'no-store')
    try {
      return await handle(event)
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error
      // Nitro's own error handler would repeat the URL, and with it a seat's token.
      setResponseStatus(event, error.status)
      return { statusCode: error.status, message: error.message }
    }
  })
}

export function tokenOf(event: H3Event): string | null {
  return getRequestURL(event).searchParams.get('token')
}

/** Acts on the game that the address names, in the seat of its `token`. */
export function withGame<Result>(event: H3Event, act: (opened: GameInUse) => Result): Promise<Awaited<Result>> {
  return games.call(getRouterParam(event, 'id') ?? '', tokenOf(event), act)
}

/** The site's address as the caller typed it, behind a proxy too. */
export function originOf(event: H3Event): string {
  return getRequestURL(event, { xForwardedHost: true }).origin
}

/** Counts a new game against the caller's address, and refuses one past the limit. */
export function countNewGame(event: H3Event): void {
  const secondsToWait = creationLimit(getRequestIP(event) ?? '')
  if (secondsToWait === 0) return
  setResponseHeader(event, 'retry-after', secondsToWait)
  const limit = settings.limits.gamesPerMinute
  throw new Unavailable(429, `Too many new games: the limit is ${limit} a minute. Try again in ${secondsToWait} s.`)
}

function parse<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output {
  const result = v.safeParse(schema, input)
  if (result.success) return result.output
  const problems = result.issues.map((issue) => `${v.getDotPath(issue) ?? 'The body'} ${issue.message}`)
  throw new Unavailable(400, `${problems.slice(0, 5).join('; ')}.`)
}

/** The query's fields, or a 400 that names the bad ones. */
export function readQuery<Output>(event: H3Event, schema: v.GenericSchema<unknown, Output>): Output {
  return parse(schema, Object.fromEntries(getRequestURL(event).searchParams))
}

/** The JSON body's fields, or a 400 that names the bad ones. */
export async function readJson<Output>(event: H3Event, schema: v.GenericSchema<unknown, Output>): Promise<Output> {
  return parse(
    v.pipe(v.unknown(), v.string(), v.parseJson(undefined, 'must be JSON'), schema),
    await readSmallBody(event),
  )
}

/** h3's `readBody` would keep a body of any size. */
async function readSmallBody({ node }: H3Event): Promise<string> {
  let body = Buffer.alloc(0)
  for await (const chunk of node.req.iterator({ destroyOnReturn: false })) {
    body = Buffer.concat([body, chunk])
    if (body.length > MAX_BODY_BYTES) break
  }
  if (body.length <= MAX_BODY_BYTES) return new TextDecoder().decode(body)
  node.req.resume()
  throw new Unavailable(413, `The body is too large: the limit is ${MAX_BODY_BYTES} bytes.`)
}
