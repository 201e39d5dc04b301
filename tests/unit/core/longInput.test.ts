// Each input fills a frame. These check what is read, and `npm run bench:input` checks how the time grows.
import { describe, expect, it } from 'vitest'
import { parseChatLine } from '../../../layers/wordify/stores/chatEntries'
import { MAX_FRAME_LENGTH } from '../../../core/game/limits'
import { decodeFrame } from '../../../core/protocol/decode'
import { plainText } from '../../../core/protocol/plainText'
import { problemOf } from '../../../core/protocol/serverErrors'
import { fillerOf, FRAME_PIECES } from '../../fixtures/longInput'
import { frame, frames } from '../../fixtures/socket'

const decode = (value) => decodeFrame(JSON.stringify(value))

describe.each(FRAME_PIECES)('a frame full of %j', (piece) => {
  const filler = fillerOf(piece, MAX_FRAME_LENGTH - 1000)

  it('is read as an error text', () => {
    const unknown = 'The following words are not in the scrabble dictionary: ['
    for (const text of [
      `${unknown}${filler}x`,
      `${unknown}"${filler}x]`,
      `Placed tiles were not legally placed.${filler}`,
    ]) {
      expect(problemOf(text).reason).toBe('other')
    }
    expect(decode(frames.error(`${unknown}"${filler}"]`)).type).toBe('refused')
  })

  it('is read as a name, and refused as a letter or a time', () => {
    const { payload } = frames.chat(1, 'a', 'b')
    expect(decode(frames.chat(1, `a${filler}a`, 'b')).type).toBe('message')
    expect(decode(frame('boardMoveSuccess', { rack: [{ letter: `a${filler}a`, value: 1 }] })).type).toBe('malformed')
    for (const when of [`${filler}x`, `2026-01-01T00:00:00.${filler}x`]) {
      expect(decode(frame('playerChat', { ...payload, when })).type).toBe('malformed')
    }
  })

  it('is read as an example', () => {
    for (const start of ['<a', '&', '&#']) expect(plainText(`${start}${filler}x`)).toMatch(/x$/)
  })

  it('is read as a line of chat', () => {
    expect(parseChatLine(`!${filler}x`).type).toBe('say')
    expect(parseChatLine(`!define ${filler}x`).type).toBe('define')
  })
})
