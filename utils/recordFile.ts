import { MAX_RECORD_BYTES } from 'wordify-ui/core'

export type FileFault = 'notRecord' | 'tooLarge' | 'wrongEncoding'

/** Why a file gives no text to read. `fault` is the key of the page's message. */
export class RecordFileError extends Error {
  constructor(readonly fault: FileFault) {
    super(fault)
  }
}

const PLAYER_OR_TURN = /#player\d|^>\w+: /im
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
  if (!encoding) throw new RecordFileError('wrongEncoding')
  return encoding
}

function decoded(bytes: Uint8Array, encoding: string): string {
  try {
    // As a stream, since the start of a large file may end within a letter.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true })
  } catch {
    throw new RecordFileError('wrongEncoding')
  }
}

/** The text of a `.gcg` file in UTF-8, Windows-1252 or UTF-16 with a mark. */
export async function textOfRecordFile(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, MAX_RECORD_BYTES).arrayBuffer())
  const text = decoded(bytes, await encodingOf(bytes))
  // Before the size, which is not what is wrong with a photograph.
  if (!PLAYER_OR_TURN.test(text)) throw new RecordFileError('notRecord')
  if (file.size > MAX_RECORD_BYTES) throw new RecordFileError('tooLarge')
  return text
}
