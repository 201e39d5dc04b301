import { readGcg } from 'wordify-ui/core'
import { base64urlOf, bytesOfBase64url } from './base64url'

// The fragment, which no server sees, is `#v2.<length>.<text as base64url>`. The length shows when a link was cut.
// Version 1 is the base64url alone.
const HEADER = /^#v2\.(\d*)\.?/

export interface LinkedRecord {
  /** Empty when the address holds no record that can be shown. */
  gcg: string
  fault?: 'cutLink' | 'brokenLink'
}

export function hashOfRecord(gcg: string): string {
  const encoded = base64urlOf(new TextEncoder().encode(gcg))
  return `#v2.${encoded.length}.${encoded}`
}

export function recordOfHash(hash: string): LinkedRecord {
  const [header = '#', length] = HEADER.exec(hash) ?? []
  const encoded = hash.slice(header.length)
  if (length !== undefined && (!encoded || encoded.length < Number(length))) return { gcg: '', fault: 'cutLink' }
  try {
    // What follows the length, such as a sentence's full stop, is no part of the link.
    const whole = length ? encoded.slice(0, Number(length)) : encoded
    const gcg = new TextDecoder().decode(bytesOfBase64url(whole))
    if (gcg) readGcg(gcg)
    return { gcg }
  } catch {
    return { gcg: '', fault: 'brokenLink' }
  }
}
