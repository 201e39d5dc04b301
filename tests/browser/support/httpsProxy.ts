import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { request as forward } from 'node:http'
import { createServer } from 'node:https'
import { connect } from 'node:net'
import { pipeline } from 'node:stream'

/** A key, and a certificate for localhost that it signs, in one PEM text. */
export function selfSigned() {
  const key = '-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout -'
  const certificate = '-x509 -days 1 -subj /CN=localhost -addext subjectAltName=DNS:localhost'
  return execFileSync('openssl', `req ${key} ${certificate}`.split(' '), { stdio: 'pipe' })
}

/** Ends TLS on loopback in front of `upstream`, which learns the visitor's address from `X-Forwarded-*` alone. */
export async function startHttpsProxy(upstream) {
  const { host, hostname, port } = new URL(upstream)
  const forwarded = ({ headers }) => ({
    ...headers,
    host,
    'x-forwarded-host': headers.host,
    'x-forwarded-proto': 'https',
  })
  const pem = selfSigned()
  const sockets = new Set()

  const server = createServer({ key: pem, cert: pem }, (request, response) => {
    const options = { hostname, port, path: request.url, method: request.method, headers: forwarded(request) }
    const onward = forward(options, (answer) =>
      pipeline(answer, response.writeHead(answer.statusCode, answer.headers), () => {}),
    )
    request.pipe(onward).on('error', () => response.destroy())
  })
  server.on('upgrade', (request, socket) => {
    const onward = connect(Number(port), hostname)
    const headers = Object.entries(forwarded(request)).map(([name, value]) => `${name}: ${value}\r\n`)
    onward.write(`GET ${request.url} HTTP/1.1\r\n${headers.join('')}\r\n`)
    pipeline(socket, onward, socket, () => {})
  })
  server.on('connection', (socket) => sockets.add(socket))
  await once(server.listen(0, '127.0.0.1'), 'listening')

  return {
    origin: `https://localhost:${server.address().port}`,
    async close() {
      for (const socket of sockets) socket.destroy()
      await once(server.close(), 'close')
    },
  }
}
