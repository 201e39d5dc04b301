import * as v from 'valibot'
import { generateVAPIDKeys, type VapidKeys } from 'web-push'
import type { Store } from '../storage/store'
import { readRecord, writeRecord } from '../storage/records'

const KEY = 'push-keys.json'
const KeysSchema = v.object({ publicKey: v.string(), privateKey: v.string() })

/** The keys that sign this server's alerts, made if there are none. Every subscription is tied to them. */
export async function loadKeys(store: Store): Promise<VapidKeys> {
  const kept = await readRecord(store, KEY, KeysSchema)
  if (kept) return kept
  const made = generateVAPIDKeys()
  await writeRecord(store, KEY, made)
  return made
}
