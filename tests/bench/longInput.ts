// How each reader's time grows with its input. A pattern's steps cannot be counted, so this compares two lengths.
import { MAX_FRAME_LENGTH } from '../../core/game/limits'
import { decodeFrame } from '../../core/protocol/decode'
import { plainText } from '../../core/protocol/plainText'
import { problemOf } from '../../core/protocol/serverErrors'
import { GcgError } from '../../core/records/gcgError'
import { readGcg } from '../../core/records/gcgReader'
import { entriesOf } from '../../engine/words/listEntries'
import { parseChatLine } from '../../layers/wordify/stores/chatEntries'
import { fillerOf, FRAME_PIECES } from '../fixtures/longInput'
import { EVERY_LINE } from '../fixtures/records'
import { frame, frames } from '../fixtures/socket'
import { describeMachine } from './report'

const GROWTH = 16
/** Linear work gives a ratio near `GROWTH`, and quadratic work one near its square. */
const MAX_RATIO = GROWTH ** 2 / 2
const UNKNOWN_WORDS = 'The following words are not in the scrabble dictionary: ['
const IN_A_FRAME = { pieces: FRAME_PIECES, length: MAX_FRAME_LENGTH / 5 }

const decode = (value) => decodeFrame(JSON.stringify(value))

function readOrRefuse(text) {
  try {
    readGcg(text)
  } catch (error) {
    if (!(error instanceof GcgError)) throw error
  }
}

const READERS = {
  'an error text': {
    ...IN_A_FRAME,
    read(filler) {
      for (const end of [`${filler}x`, `"${filler}x]`]) problemOf(UNKNOWN_WORDS + end)
      problemOf(`Placed tiles were not legally placed.${filler}`)
      decode(frames.error(`${UNKNOWN_WORDS}"${filler}"]`))
    },
  },
  'a name, a letter or a time': {
    ...IN_A_FRAME,
    read(filler) {
      const { payload } = frames.chat(1, 'a', 'b')
      decode(frames.chat(1, `a${filler}a`, 'b'))
      decode(frame('boardMoveSuccess', { rack: [{ letter: `a${filler}a`, value: 1 }] }))
      for (const start of ['', '2026-01-01T00:00:00.'])
        decode(frame('playerChat', { ...payload, when: `${start}${filler}x` }))
    },
  },
  "a definition's example": {
    ...IN_A_FRAME,
    read: (filler) => ['<a', '&', '&#'].map((start) => plainText(`${start}${filler}x`)),
  },
  'a line of chat': {
    ...IN_A_FRAME,
    read: (filler) => ['!', '!define '].map((start) => parseChatLine(`${start}${filler}x`)),
  },
  "a record's line": {
    pieces: [' ', ':', '[', '(', '-', '\u0301', 'a\n'],
    length: 100_000,
    read: (filler) =>
      ['>', '>ann: ', '#note ', '#rack1 ', '#player3 '].map((start) => readOrRefuse(EVERY_LINE + start + filler)),
  },
  "a word list's line": {
    pieces: ['a'],
    length: 200_000,
    read: (filler) => entriesOf(`aa\nab\n${filler}\ncat`, 'Club', () => true),
  },
}

/** The quickest of several runs, which is the least disturbed. */
function timeOf(read, filler) {
  const times = Array.from({ length: 7 }, () => {
    const start = performance.now()
    read(filler)
    return performance.now() - start
  })
  return Math.min(...times)
}

const rows = Object.entries(READERS).map(([reader, { pieces, length, read }]) => {
  const results = pieces.map((piece) => {
    const [long, short] = [length, length / GROWTH].map((size) => timeOf(read, fillerOf(piece, size)))
    return { reader, 'worst piece': piece, ms: Number(long.toFixed(2)), ratio: Number((long / short).toFixed(1)) }
  })
  return results.toSorted((a, b) => b.ratio - a.ratio)[0]
})

console.log(`${describeMachine()}. The ratio is the time for a long input over that for one ${GROWTH} times shorter.`)
console.table(rows)
if (rows.some(({ ratio }) => ratio > MAX_RATIO))
  throw new Error(`A ratio is over ${MAX_RATIO}: a reader is not linear.`)
