import * as v from 'valibot'
import type { Store } from './store'

const FORMAT_VERSION = 1

const WholeSchema = v.pipe(v.string(), v.parseJson(), v.looseObject({}))
const VersionSchema = v.object({ version: v.literal(FORMAT_VERSION) })

/** `undefined` if there is none, or its writing was cut short. Throws for another version, which is left alone. */
export async function readRecord<Value>(
  store: Store,
  key: string,
  schema: v.GenericSchema<unknown, Value>,
): Promise<Value | undefined> {
  const whole = v.safeParse(WholeSchema, await store.read(key))
  if (!whole.success) return undefined
  const record = v.safeParse(schema, whole.output)
  if (record.success && v.is(VersionSchema, whole.output)) return record.output
  throw new Error(`${key} is damaged, or is not of version ${FORMAT_VERSION}`)
}

export async function writeRecord(store: Store, key: string, record: object): Promise<void> {
  await store.remove(key)
  await store.add(key, JSON.stringify({ version: FORMAT_VERSION, ...record }))
}
