import { createStore, del, get, set } from 'idb-keyval'
import * as v from 'valibot'
import type { Language } from 'wordify-ui/core'

const FORMAT_VERSION = 1

// Bytes and not the `File`, which Safari's private windows cannot store.
const StoredListSchema = v.object({
  version: v.literal(FORMAT_VERSION),
  fileName: v.string(),
  bytes: v.instance(ArrayBuffer),
  name: v.string(),
  words: v.number(),
  linesLeftOut: v.number(),
  firstLeftOut: v.optional(v.array(v.string())),
})

/** A word list from the visitor's device, which the engine has read and taken. */
export interface OwnList {
  file: File
  name: string
  words: number
  linesLeftOut: number
  firstLeftOut?: readonly string[]
}

const store = createStore('wordify-demo', 'word-lists')

/** `null` if there is none. Rejects for one that is damaged or from a later release, and leaves it where it is. */
export async function readStoredList(language: Language): Promise<OwnList | null> {
  const stored: unknown = await get(language, store)
  if (stored === undefined) return null
  const { fileName, bytes, name, words, linesLeftOut, firstLeftOut } = v.parse(StoredListSchema, stored)
  return { file: new File([bytes], fileName), name, words, linesLeftOut, firstLeftOut }
}

export async function storeList(language: Language, list: OwnList | null): Promise<void> {
  if (!list) return del(language, store)
  const { file, ...facts } = list
  return set(
    language,
    { version: FORMAT_VERSION, fileName: file.name, bytes: await file.arrayBuffer(), ...facts },
    store,
  )
}
