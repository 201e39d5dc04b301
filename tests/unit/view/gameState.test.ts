import { describe, expect, it } from 'vitest'
import { BOARD_LAYOUT } from '../../../core/game/board'
import { readGameState } from '../../../layers/wordify/stores/gameState'
import { MAX_CHAT_ENTRIES, MAX_MOVES } from '../../../core/game/limits'
import { openingState, squareNamed, textOf, tilesOf } from '../../fixtures/client'

const read = (fields) => readGameState(openingState(fields), 'state')
const [A] = tilesOf('A')
const on = (x, y, tile = A) => ({ position: { x, y }, tile })
const player = { name: 'a', score: 0 }

describe('a bad state', () => {
  it.each(
    [
      [{ players: undefined }, 'state.players: is missing'],
      [{ names: ['a'] }, 'state.players: must be an array of 2 to 4'],
      [{ names: [...'abcde'] }, 'state.players: must be an array of 2 to 4'],
      [{ players: [player, { name: 'b', score: '1,2' }] }, 'state.players[1].score: Invalid type: Expected number'],
      [{ players: [player, { ...player, lastSeen: 'yesterday' }] }, 'state.players[1].lastSeen: must be a time'],
      [{ players: [player, { ...player, lastSeen: 1e18 }] }, 'state.players[1].lastSeen: must be a time'],
      [{ tilesRemaining: -1 }, 'state.tilesRemaining: Invalid value'],
      [{ tilesRemaining: NaN }, 'state.tilesRemaining'],
      [{ players: [player, { name: 'b', score: '' }] }, 'state.players[1].score: Invalid type: Expected number'],
      [{ players: [player, { ...player, connected: 2 }] }, 'state.players[1].connected: Invalid type'],
      [{ playerToMove: null }, 'state.playerToMove: is missing, and the game has not ended'],
      [
        { firstPlayerNumber: 1 },
        'state.myPlayerNumber: 0 is not one of the 2 players, as this state counts them from 1',
      ],
      [{ tileValues: { A: 1, a: 2 } }, 'state.tileValues.a: is given twice'],
      [{ tileValues: { A: 'one' } }, 'state.tileValues.A: Invalid type'],
      [{ tileValues: [1, 2] }, 'state.tileValues: must be an object'],
      [{ tileValues: 5 }, 'state.tileValues: Invalid type'],
      [{ playerToMove: 3 }, 'state.playerToMove: 3 is not one of the 2 players'],
      [{ playerToMove: 2 }, 'state.myPlayerNumber: 0 is not one of the 2 players, as the other player number is 2'],
      [{ rack: tilesOf('A A A A A A A A') }, 'state.rack: must be an array of at most 7'],
      [{ rack: [{ type: 'joker' }] }, 'state.rack[0].type'],
      [{ rack: ['A'] }, 'state.rack[0]'],
      [{ rack: [{ ...A, letter: ' ' }] }, 'state.rack[0].letter: must be 1 to 4 characters'],
      [{ placedTiles: [on(0, 8)] }, 'state.placedTiles[0].position.x'],
      [{ placedTiles: [on(8, 8), on(8, 8)] }, 'state.placedTiles[1].position: H8 already holds a tile'],
      [{ placedTiles: [on(8, 8, { type: 'blank' })] }, 'state.placedTiles[0].tile.assigned: a blank on the board'],
      [{ boardLayout: BOARD_LAYOUT.slice(1) }, 'state.boardLayout: must be an array of 15'],
      [{ boardLayout: BOARD_LAYOUT.with(2, Array(15).fill('QW')) }, 'state.boardLayout[2][0]'],
      [{ moveHistory: [{ type: 'boardMove' }] }, 'state.moveHistory[0].overallScore: is missing'],
      [{ moveHistory: Array(MAX_MOVES + 1) }, `state.moveHistory: must be an array of at most ${MAX_MOVES}`],
      [{ chatMessages: Array(MAX_CHAT_ENTRIES + 1) }, `state.chatMessages: must be an array of at most`],
      [{ chatMessages: [{ type: 'message', user: 'a' }] }, 'state.chatMessages[0].message: is missing'],
    ].map(([fields, message]) => ({ fields, message })),
  )('throws $message', ({ fields, message }) => {
    expect(() => read(fields)).toThrow(`Wordify: ${message}`)
  })

  it.each([undefined, null, '{}', 5])('such as %j is refused', (state) => {
    expect(() => readGameState(state, 'state')).toThrow('Wordify: state: ')
  })
})

describe('player numbers', () => {
  it.each([
    [0, 1, 0, 1],
    [1, 1, 1, 1],
    [2, 1, 1, 0],
    [1, 2, 0, 1],
    [null, 2, null, 1],
  ])('%j and %j of two players are seats %j and %j', (myPlayerNumber, playerToMove, mySeat, toMove) => {
    expect(read({ myPlayerNumber, playerToMove }).game).toMatchObject({ mySeat, toMove })
  })
})

describe('a state', () => {
  it('may have null, or nothing, for what is absent', () => {
    const optional = [
      'moveHistory',
      'chatMessages',
      'rack',
      'placedTiles',
      'boardLayout',
      'gameEnded',
      'potentialScore',
    ]
    const players = [{ name: null, score: 0, endBonus: null, lastSeen: null, connected: null }, { score: 0 }]
    const withAll = (value) => read({ players, ...Object.fromEntries(optional.map((field) => [field, value])) })
    const nobody = { name: '', score: 0, endBonus: null, lastSeen: null, connected: false }
    expect(withAll(null)).toEqual(withAll(undefined))
    expect(withAll(null).game).toMatchObject({
      players: [nobody, nobody],
      ended: false,
      rules: { boardLayout: BOARD_LAYOUT },
    })
  })

  it('may write letters in any case, with spaces, and with accents apart', () => {
    const { game } = read({
      rack: [
        { type: 'Letter', letter: ' ch ', value: 5 },
        { type: 'letter', letter: 'n\u0303', value: 8 },
        { type: ' BLANK', assigned: '_' },
        { type: 'blank', assigned: '' },
      ],
      placedTiles: [on(2, 1, { type: 'blank', assigned: 'q' })],
    })
    expect(textOf(game.rack)).toBe('CH Ñ _ _')
    expect(game.board[squareNamed('B1')]).toEqual({ type: 'blank', assigned: 'Q' })
  })

  it('spells a name one way in the scoreboard and the chat', () => {
    const name = ' pen\u0303a '
    const { game, chat } = read({ names: [name, 'b'], chatMessages: [{ type: 'message', user: name, message: 'a' }] })
    expect([game.players[0].name, chat.entries[0].user]).toEqual(['peña', 'peña'])
  })

  it('may name squares in several ways', () => {
    const row = ['normal', 'N', 'dl', 'Triple Letter', 'double_word', 'TW', ...Array(9).fill('Normal')]
    const types = 'Normal Normal DoubleLetter TripleLetter DoubleWord TripleWord'
    expect(
      read({ boardLayout: Array(15).fill(row) })
        .game.rules.boardLayout[0].slice(0, 6)
        .join(' '),
    ).toBe(types)
  })

  it('gives its moves to the seats in turn', () => {
    const { game } = read({ names: [...'abc'], moveHistory: Array(4).fill({ type: 'pass' }) })
    expect(game.moves.map(({ seat }) => seat)).toEqual([0, 1, 2, 0])
  })

  it('can be changed by the host afterwards, to no effect', () => {
    const state = openingState({ rack: tilesOf('A') })
    const { game } = readGameState(state, 'state')
    state.rack[0].letter = 'B'
    state.players[0].score = 9
    expect(game).toMatchObject({ rack: [{ letter: 'A' }], players: [{ score: 0 }, {}] })
  })
})
