import { defineEventHandler, setResponseHeader, setResponseStatus, type EventHandler, type H3Event } from 'h3'
import { Unavailable } from './games'

const MAX_BODY_BYTES = 4096

interface Problem {
  statusCode: number
  message: string
}

/** A JSON route that is never cached, and answers `Unavailable` with its status and message. */
export function defineApiHandler<Body>(handle: (event: H3Event) => Promise<Body>): EventHandler {
  return defineEventHandler(async (event): Promise<Body | Problem> => {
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

/** h3's `readBody` would keep a body of any size. */
export async function readSmallBody({ node }: H3Event): Promise<string> {
  let body = Buffer.alloc(0)
  for await (const chunk of node.req.iterator({ destroyOnReturn: false })) {
    body = Buffer.concat([body, chunk])
    if (body.length > MAX_BODY_BYTES) break
  }
  if (body.length <= MAX_BODY_BYTES) return new TextDecoder().decode(body)
  node.req.resume()
  throw new Unavailable(413, `The body is too large: the limit is ${MAX_BODY_BYTES} bytes.`)
}
