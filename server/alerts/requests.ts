import { ECDH } from 'node:crypto'
import * as v from 'valibot'
import type { PushSubscription } from 'web-push'
import { isPushService } from './pushServices'

// What the alerts' routes accept. Each message follows the name of its field.

const AUTH_BYTES = 16
const PUBLIC_KEY_BYTES = 65

const whatIsMissing = ({ input }: v.BaseIssue<unknown>): string =>
  input === undefined ? 'is required' : 'must be a JSON object'

const Text = v.pipe(v.string('must be text'), v.trim())

function isPublicKey(bytes: Buffer): boolean {
  try {
    ECDH.convertKey(bytes, 'prime256v1')
    return bytes.length === PUBLIC_KEY_BYTES
  } catch {
    return false
  }
}

function key(isValid: (bytes: Buffer) => boolean, message: string): v.GenericSchema<string, string> {
  return v.pipe(
    Text,
    v.transform((text) => Buffer.from(text, 'base64url')),
    v.check((bytes) => isValid(bytes), message),
    v.transform((bytes) => bytes.toString('base64url')),
  )
}

export function subscriptionSchema(hosts: readonly string[]): v.GenericSchema<unknown, PushSubscription> {
  return v.object(
    {
      endpoint: v.pipe(
        Text,
        v.check((endpoint) => isPushService(endpoint, hosts), 'must be an https address of a known push service'),
      ),
      keys: v.object(
        {
          p256dh: key(isPublicKey, 'must be a P-256 public key in base64url'),
          auth: key(({ length }) => length === AUTH_BYTES, `must be ${AUTH_BYTES} bytes in base64url`),
        },
        whatIsMissing,
      ),
    },
    whatIsMissing,
  )
}

export const EndpointSchema = v.object({ endpoint: Text }, whatIsMissing)

export const LookingSchema = v.object(
  {
    tab: v.pipe(Text, v.maxLength(32, 'must be at most 32 characters')),
    isLooking: v.boolean('must be true or false'),
  },
  whatIsMissing,
)
