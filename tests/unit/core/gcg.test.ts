import { describe, expect, it } from 'vitest'
import { squareName, step } from '../../../layers/wordify/core/board'
import { toGcg } from '../../../layers/wordify/core/gcg'
import { ENGLISH_TILES, SPANISH_TILES } from '../../../layers/wordify/core/tileSets'
import { unseenTiles } from '../../../layers/wordify/core/unseen'
import { squareNamed } from '../../fixtures/client'
import { useFakeTimers } from '../../fixtures/fakeTimers'
import { playTranscript } from '../../fixtures/playTranscript'
import { frames, joinedClient } from '../../fixtures/socket'
import { readTranscript, TRANSCRIPT_NAMES } from '../../fixtures/transcripts'

useFakeTimers()

async function exported(name) {
  const game = (await playTranscript(name)).game.current
  const unseen = unseenTiles(game, name.startsWith('spanish') ? SPANISH_TILES : ENGLISH_TILES)
  const lines = toGcg(game, readTranscript(name).players, unseen).split('\n')
  return { game, lines, events: lines.filter((line) => line.startsWith('>')).map((line) => line.split(' ')) }
}

describe.each(TRANSCRIPT_NAMES)('the export of %s', (name) => {
  const { players, lines: transcript } = readTranscript(name)

  it("has running totals that add up, and equal the scoreboard's", async () => {
    const { events, game } = await exported(name)
    const totals = players.map(() => 0)
    const after = events.map((fields) => {
      const seat = players.indexOf(fields[0].slice(1, -1))
      totals[seat] += Number(fields.at(-2))
      expect(fields.at(-1)).toBe(String(totals[seat]))
      return [...totals]
    })
    for (const { expect: state } of transcript.filter((line) => line.expect?.history.length)) {
      expect(state.endBonuses ? totals : after[state.history.length - 1]).toEqual(state.scores)
    }
    expect(totals).toEqual(game.players.map(({ score }) => score))
  })

  it('lays out the final board, with a dot for each tile played through', async () => {
    const board = {}
    for (const [, , start, word] of (await exported(name)).events.filter((fields) => fields.length === 6)) {
      const [, row, column] = /^(\d+)([A-O])$/.exec(start) ?? []
      const first = squareNamed(row ? column + row : start)
      word.match(/\[.+?\]|./gu).forEach((tile, offset) => {
        const square = squareName(step(first, row ? 'across' : 'down', offset))
        expect(square in board).toBe(tile === '.')
        board[square] ??= tile.replace(/[[\]]/g, '')
      })
    }
    expect(board).toEqual(transcript.findLast((line) => line.expect?.board).expect.board)
  })
})

it('writes a short game in full', async () => {
  expect((await exported('out-with-seven-tiles')).lines).toEqual([
    '#character-encoding UTF-8',
    '#player1 north north',
    '#player2 south south',
    '>north: DEIJNOR H3 JOINDER +82 82',
    '>south: BIMNOU 5D NIOB.UM +22 22',
    '>north: EEIOOTW D1 TWOO.IE +22 104',
    '>south: AAGORT? 9G A.ROGAnT +60 82',
    '>north: ES (ES) -2 102',
    '>south: (ES) +2 84',
    '',
  ])
})

it('writes brackets, exchanges, passes and the last racks', async () => {
  expect((await exported('spanish-three-players')).lines).toEqual(
    expect.arrayContaining([
      '>sur: ADEF[LL]OO 9G E.FO[LL]ADO +76 76',
      '>norte: AACIOR? E6 .CO[ll]ARIA +68 116',
      '>peña: [CH]EEEEMS - +0 85',
      '>peña: AEEIJNS -AIN +0 111',
      '#note Exchanged tiles.',
      '>peña: (BQY) +12 183',
    ]),
  )
})

it('makes each nickname one token of its own, and ends a game of passes with penalties', () => {
  const { game, receive } = joinedClient({ initialise: frames.initialise({ rack: 'Q _' }) })
  receive(frames.pass(0), frames.lastPass(1, [-10, -5]))
  expect(toGcg(game.current, ['Ann: B', 'Ann\nB'], null).split('\n')).toEqual([
    '#character-encoding UTF-8',
    '#player1 Ann_B1 Ann: B',
    '#player2 Ann_B2 Ann B',
    '>Ann_B1: Q? - +0 0',
    '>Ann_B2: - +0 0',
    '>Ann_B1: Q? (Q?) -10 -10',
    '>Ann_B2: () -5 -5',
    '',
  ])
})
