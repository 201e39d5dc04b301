import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import { appendResponseHeader, getRequestHeader, getResponseHeader, setResponseHeader } from 'h3'
import { defineNitroPlugin } from 'nitropack/runtime'

const compress = promisify(gzip)
const WORTH_COMPRESSING = 1024

function isPlainObject(body: unknown): body is object {
  return typeof body === 'object' && body !== null && Object.getPrototypeOf(body) === Object.prototype
}

// Pages and the API's answers. Files are compressed at build time, and Nitro has nothing for the rest.
export default defineNitroPlugin(({ hooks }) => {
  hooks.hook('beforeResponse', async (event, response) => {
    const { body } = response
    const text = isPlainObject(body) ? JSON.stringify(body) : body
    // Nuxt fetches its error page from itself, with the visitor's headers, and reads it as text.
    if (typeof text !== 'string' || text.length < WORTH_COMPRESSING || event.path.startsWith('/__nuxt_error')) return
    appendResponseHeader(event, 'vary', 'accept-encoding')
    if (!/\bgzip\b(?!;q=0(?![.\d]))/.test(getRequestHeader(event, 'accept-encoding') ?? '')) return
    if (!getResponseHeader(event, 'content-type')) setResponseHeader(event, 'content-type', 'application/json')
    setResponseHeader(event, 'content-encoding', 'gzip')
    response.body = await compress(text)
  })
})
