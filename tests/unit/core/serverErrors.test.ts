import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { squareName } from '../../../core/game/board'
import { problemOf } from '../../../core/protocol/serverErrors'
import { showPosition, showWords } from '../../../engine/rules/refusal'

const UNKNOWN = 'The following words are not in the scrabble dictionary: '
const NOT_IN_LINE = 'Placed tiles were not legally placed. Starting at tile placed at pos: '
const options = { seed: 1, numRuns: 1000 }

describe("the server's error text", () => {
  it.each([
    ['Not your move', { reason: 'notYourTurn' }],
    ['Observers cannot move', { reason: 'observersCannotMove' }],
    ['Only logged in players can chat.', { reason: 'loginToChat' }],
    ['Observers cannot chat.', { reason: 'observersCannotChat' }],
    ['Internal server error', { reason: 'serverError' }],
    ['Cannot place C and H consecutively', { reason: 'digraphTiles', first: 'C', second: 'H' }],
    ['First move must go through the star.\n', { reason: 'missesStar' }],
    ['Placed tiles do not connect with an existing word on the board.', { reason: 'notConnected' }],
    [String.raw`${UNKNOWN}["\209U","\209\&1"]`, { reason: 'unknownWords', words: ['ÑU', 'Ñ1'] }],
    [String.raw`${UNKNOWN}["A\99999999"]`, { reason: 'unknownWords', words: ['A\\99999999'] }],
  ])('%j is understood', (text, problem) => expect(problemOf(text)).toEqual(problem))

  it.each([' Game over ', 'constructor', `${UNKNOWN}[]`, `${UNKNOWN}["A","B]`, `${UNKNOWN}["A" and more]`])(
    '%j is passed on as it came',
    (text) => expect(problemOf(text)).toEqual({ reason: 'other', text }),
  )

  it('gives back any words that Haskell has shown', () => {
    const word = fc.string({ minLength: 1, unit: fc.constantFrom(...'AZÑÜ😀09"\\&,[] ') })
    fc.assert(
      fc.property(fc.array(word, { minLength: 1 }), (words) => {
        expect(problemOf(UNKNOWN + showWords(words))).toEqual({ reason: 'unknownWords', words })
      }),
      options,
    )
  })

  it('gives back every square', () => {
    for (let square = 0; square < 225; square++) {
      expect(problemOf(NOT_IN_LINE + showPosition(square))).toEqual({ reason: 'notInLine', square: squareName(square) })
    }
  })

  it('is always either understood or passed on whole', () => {
    const piece = fc.oneof(
      fc.constantFrom(...'"\\&,[]', '\\1114112', '\\55296', 'Pos 8 8 "H8"'),
      fc.string({ unit: 'binary' }),
    )
    const wrappers = [
      (body) => body,
      (body) => `${UNKNOWN}[${body}]`,
      (body) => `${UNKNOWN}["${body}"]`,
      (body) => NOT_IN_LINE + body,
    ]
    fc.assert(
      fc.property(fc.constantFrom(...wrappers), fc.array(piece), (wrap, pieces) => {
        const text = wrap(pieces.join(''))
        const { reason, words, square, text: passedOn } = problemOf(text)
        if (reason === 'unknownWords') expect(words.length).toBeGreaterThan(0)
        else if (reason === 'notInLine') expect(text).toContain(`"${square}"`)
        else expect(passedOn).toBe(text)
      }),
      options,
    )
  })
})
