import { describe, expect, it } from 'vitest'
import { readGcg } from 'wordify-ui/core'
import { EncodingError, textOfRecordFile } from '../../../utils/recordFile'
import { hashOfRecord, recordOfHash } from '../../../utils/recordLink'

const RECORD = '#player1 a Íñigo\n#player2 b Zoë\n>a: AÑO 8G AÑO +20 20\n>b: E - +0 0\n'
const saying = (encoding) => `#character-encoding ${encoding}\n${RECORD}`
const read = (bytes) => textOfRecordFile(new Blob([bytes]))

describe('a file', () => {
  it.each([
    ['utf8', RECORD],
    ['utf8', saying('UTF-8')],
    ['utf8', `\uFEFF${saying('ISO-8859-1')}`],
    ['utf8', `#player1 a Zoë\n#note ${'and then the end of the game '.repeat(50)}`],
    ['latin1', RECORD],
    ['latin1', saying('ISO 8859-1')],
    ['latin1', `${saying('ISO-8859-1').replace(/[ÍñëÑ]/g, 'N')}#note Ã©`],
    ['utf16le', `\uFEFF${saying('UTF-8')}`],
  ])('in %s is read as it was written (%#)', async (encoding, text) => {
    expect(await read(Buffer.from(text, encoding))).toBe(text.replace('\uFEFF', ''))
  })

  it.each([
    ['notARecord', ''],
    ['notARecord', '\n'],
    ['notARecord', Buffer.alloc(1_000_001, '\x89PNG\r\n\x1a\n\0\0', 'latin1')],
    ['tooLarge', Buffer.from(`\uFEFF${RECORD}`.padEnd(1_100_000), 'utf16le')],
  ])('is refused as %s (%#)', async (code, bytes) => {
    await expect(read(bytes).then(readGcg)).rejects.toMatchObject({ code })
  })

  it.each([Buffer.from(saying('UTF-8'), 'latin1'), saying('KOI8-R'), Buffer.from(`${RECORD}#note é`).subarray(0, -1)])(
    'in a wrong encoding, or cut within a letter, is refused (%#)',
    (bytes) => expect(read(bytes)).rejects.toThrow(EncodingError),
  )
})

describe('a link', () => {
  const hash = hashOfRecord(RECORD)

  it('opens whole, with or without a full stop after it', () => {
    expect([hash, `${hash}.`].map(recordOfHash)).toEqual([{ gcg: RECORD }, { gcg: RECORD }])
  })

  it('says that it is cut, wherever that was', () => {
    for (let end = '#v2.'.length; end < hash.length; end++) {
      expect(recordOfHash(hash.slice(0, end))).toEqual({ gcg: '', fault: 'cutLink' })
    }
  })

  it('of version 1 opens', () => {
    expect(recordOfHash('#I3BsYXllcjEgYSBBCiNwbGF5ZXIyIGIgQg')).toEqual({ gcg: '#player1 a A\n#player2 b B' })
  })
})
