import { MAX_RECORD_BYTES } from 'wordify-ui/core'

/** The file's bytes are not what it says they are, or it names an encoding that records do not come in. */
export class EncodingError extends Error {}

/** Enough for `readGcg` to find a file too large, even at two bytes a letter. */
const BYTES_READ = 2 * MAX_RECORD_BYTES + 8

const ENCODING_LINE = /^[>\s]{0,8}#character-encoding[ \t]+(\S.*)/im

/** What a record's own line may say, once it is down to letters and digits. Windows-1252 takes in Latin-1. */
const DECLARABLE = new Map([
  ['utf8', 'UTF-8'],
  ['iso88591', 'windows-1252'],
  ['latin1', 'windows-1252'],
  ['windows1252', 'windows-1252'],
  ['cp1252', 'windows-1252'],
])

/** A byte-order mark decides, and then the file's own line. A file with neither is Latin-1 unless it is UTF-8. */
async function encodingOf(bytes: Uint8Array): Promise<string> {
  const { analyse } = await import('chardet')
  const possible: string[] = analyse(bytes).map(({ name }) => name)
  const marked = possible.find((name) => name.startsWith('UTF-16'))
  if (marked) return marked
  // A UTF-8 mark hides the first line from this pattern, and so wins over it.
  const declared = ENCODING_LINE.exec(new TextDecoder('windows-1252').decode(bytes))?.[1]
  if (!declared) return possible.includes('UTF-8') ? 'UTF-8' : 'windows-1252'
  const encoding = DECLARABLE.get(declared.toLowerCase().replace(/[\W_]/g, ''))
  if (!encoding) throw new EncodingError()
  return encoding
}

function decoded(bytes: Uint8Array, encoding: string): string {
  try {
    // The start of a large file may end within a letter.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: bytes.length === BYTES_READ })
  } catch {
    throw new EncodingError()
  }
}

/** The text of a `.gcg` file in UTF-8, Windows-1252 or UTF-16 with a mark. */
export async function textOfRecordFile(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, BYTES_READ).arrayBuffer())
  return decoded(bytes, await encodingOf(bytes))
}
