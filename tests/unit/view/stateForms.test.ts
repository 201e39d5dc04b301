import { describe, expect, it } from 'vitest'
import { fromBoardTextRepresentation } from '../../../core/game/boardString'
import { readGameState } from '../../../layers/wordify/stores/gameState'
import { AMERICAN_SPANISH_TILES, SPANISH_TILES, tilesWithValues } from '../../../core/languages/tileSets'
import { openingState, positionNamed, squareNamed, textOf, tilesOf } from '../../fixtures/client'

const read = (fields, values?) => readGameState(openingState(fields), 'state', values)
const boardWith = (fields) => Array.from({ length: 225 }, (_, index) => fields[index] ?? '').join()
const played = (overallScore) => ({ type: 'boardMove', overallScore, wordsMade: [{ word: 'AT', score: overallScore }] })
const standing = (...rows) => rows.map(([score, endBonus]) => ({ name: 'a', score, endBonus }))

describe('a board string', () => {
  it('runs column by column, with blanks in brackets', () => {
    const text = boardWith({ 1: 'CH', 112: ' n\u0303 ', 127: '[LL]' })
    expect(fromBoardTextRepresentation(text, SPANISH_TILES.values)).toEqual(
      tilesOf('CH Ñ ll').map((tile, at) => ({ position: positionNamed(['A2', 'H8', 'I8'][at]), tile })),
    )
    expect(fromBoardTextRepresentation(boardWith({}), {})).toEqual([])
  })

  it.each([
    ['too few fields', ','.repeat(223)],
    ['too many', ','.repeat(225)],
    ['an unknown letter', boardWith({ 0: 'Ñ' })],
    ['a blank for one', boardWith({ 0: '[Ñ]' })],
    ['a blank with no letter', boardWith({ 0: '[]' })],
    ['no text', 5],
  ])('with %s is null, and an empty board in a state', (_, boardString) => {
    expect(fromBoardTextRepresentation(boardString)).toBeNull()
    expect(read({ boardString, myPlayerNumber: 1, playerToMove: 1 }).game.board.filter(Boolean)).toEqual([])
  })
})

describe("the state on the server's own page", () => {
  const page = { myPlayerNumber: 1, playerToMove: 1, boardString: boardWith({}), placedTiles: undefined }

  it.each([page, { firstPlayerNumber: 1 }])('counts every seat and turn from 1', (form) => {
    for (const mySeat of [0, 1, 2]) {
      for (const toMove of [0, 1, 2]) {
        const state = { ...form, names: [...'abc'], myPlayerNumber: mySeat + 1, playerToMove: toMove + 1 }
        expect(read(state).game).toMatchObject({ mySeat, toMove })
      }
    }
  })

  it("gives the board and the letters' values, unless the option does", () => {
    const state = { ...page, boardString: boardWith({ 112: 'C' }), tileValues: AMERICAN_SPANISH_TILES.values }
    expect(read(state).game.board[squareNamed('H8')].value).toBe(2)
    expect(tilesWithValues(read(state).tileValues)).toBe(AMERICAN_SPANISH_TILES)
    expect(read(state, SPANISH_TILES.values).game.board[squareNamed('H8')].value).toBe(3)
  })

  it('has no rack for an observer', () => {
    expect(read({ ...page, myPlayerNumber: null, rack: null }).game).toMatchObject({ mySeat: null, rack: [] })
  })

  it("has ended once there is any bonus, while another host's 0 is none", () => {
    const ended = (form, bonus) =>
      read({ ...form, gameEnded: false, players: standing([1, bonus], [1, bonus]) }).game.ended
    expect([null, 0, -3].map((bonus) => ended(page, bonus))).toEqual([false, true, true])
    expect([null, 0, -3].map((bonus) => ended({}, bonus))).toEqual([false, false, true])
  })

  it.each([
    [84, 70],
    [34, 20],
  ])('with a total of %i gives the last move %i', (total, score) => {
    const { game } = read({ ...page, players: standing([total, 4], [1, -4]), moveHistory: [10, 5, 20].map(played) })
    expect(game.moves.map((move) => move.score)).toEqual([10, 5, score])
  })

  it('calls a message a text', () => {
    expect(read({ chatMessages: [{ type: 'text', user: 'a', text: 'hi', when: 5 }] }).chat.entries).toEqual([
      { type: 'message', user: 'a', message: 'hi', when: 5 },
    ])
  })
})

describe('a state from PHP or SQL', () => {
  const when = Date.UTC(2026, 4, 5, 16, 3, 11)
  const clean = openingState({
    players: [
      { name: '007a', score: 12, endBonus: -2, connected: true, lastSeen: null },
      { name: '42', score: 0, endBonus: null, connected: false, lastSeen: when },
    ],
    moveHistory: [played(14)],
    rack: tilesOf('A _'),
    placedTiles: tilesOf('A t').map((tile, at) => ({ position: { x: 8 + at, y: 8 }, tile })),
    chatMessages: [{ type: 'message', user: '42', message: '7', when }],
    lastChatMessageReceived: 1,
    tileValues: { A: 1, T: 1 },
    boardLayout: null,
    potentialScore: null,
    gameEnded: true,
  })
  const rewritten = (convert) => JSON.parse(JSON.stringify(clean), (_, value) => convert(value))
  const ofType = (type, convert) => rewritten((value) => (typeof value === type ? convert(value) : value))
  const withTime = (time) => rewritten((value) => (value === when ? time : value))

  it.each(
    Object.entries({
      'numbers as text': ofType('number', String),
      'padded decimals': ofType('number', (number) => ` ${number}.00 `),
      'big integers': ofType('number', BigInt),
      'digits as numbers': ofType('string', (text) => (/^\d+$/.test(text) ? Number(text) : text)),
      'flags as numbers': ofType('boolean', Number),
      'flags as digits': ofType('boolean', (flag) => String(Number(flag))),
      "PHP's flags": ofType('boolean', (flag) => (flag ? '1' : '')),
      "Postgres's flags": ofType('boolean', (flag) => (flag ? 't' : 'f')),
      'flags as words': ofType('boolean', (flag) => String(flag).toUpperCase()),
      'empty text for null': rewritten((value) => value ?? ''),
      'nobody to move': { ...clean, playerToMove: null },
      'blanks as letters of no value': rewritten((value) =>
        value?.type === 'blank' ? { type: 'letter', letter: value.assigned ?? '_', value: '0' } : value,
      ),
      'tiles with no type': rewritten((value) => (value?.type === 'letter' ? { ...value, type: undefined } : value)),
      seconds: withTime(when / 1000),
      dates: withTime(new Date(when)),
      "MySQL's times": withTime('2026-05-05 16:03:11'),
      "Postgres's times": withTime('2026-05-05 18:03:11.000123+02'),
    }),
  )('with %s is the clean state', (_, state) => {
    expect(readGameState(state, 'state')).toEqual(readGameState(clean, 'state'))
    expect(textOf(readGameState(state, 'state').game.rack)).toBe('A _')
  })

  it.each([[[]], [{}], ['']])('has no tile values in %j', (tileValues) => {
    expect(read({ tileValues }).tileValues).toBeNull()
  })
})
