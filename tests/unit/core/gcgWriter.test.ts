import { describe, expect, it } from 'vitest'
import { squareName, step } from '../../../core/game/board'
import { readGcg } from '../../../core/records/gcgReader'
import { writeGcg } from '../../../core/records/gcgWriter'
import { canRecord, recordOfGame } from '../../../core/records/recordOfGame'
import { positionsOf } from '../../../core/records/recordPositions'
import { AMERICAN_SPANISH_TILES, ENGLISH_TILES, SPANISH_TILES, tilesWithValues } from '../../../core/languages/tileSets'
import { fileOf } from '../../../layers/wordify/features/record/files'
import { squareNamed } from '../../fixtures/client'
import { useFakeTimers } from '../../fixtures/fakeTimers'
import { refusedLines } from '../../fixtures/gcgGrammar'
import { playTranscript } from '../../fixtures/playTranscript'
import { gcg } from '../../fixtures/records'
import { frames, joinedClient } from '../../fixtures/socket'
import { readTranscript, TRANSCRIPT_NAMES } from '../../fixtures/transcripts'

useFakeTimers()

const HOUSE = '#description [wordify 1 {"minBagToExchange":1,"ending":"passes","goingOut":"transfer"}]'

async function exported(name) {
  const game = (await playTranscript(name)).game.current
  const tileSet = name.startsWith('spanish') ? SPANISH_TILES : ENGLISH_TILES
  const text = writeGcg(recordOfGame(game, readTranscript(name).players, tileSet))
  const lines = text.split('\n')
  return { game, text, lines, events: lines.filter((line) => line.startsWith('>')).map((line) => line.split(' ')) }
}

describe.each(TRANSCRIPT_NAMES)('the export of %s', (name) => {
  const { players, lines: transcript } = readTranscript(name)

  it('has only lines that Macondo takes', async () => {
    expect(refusedLines((await exported(name)).text)).toEqual([])
  })

  it('reads back as the same game', async () => {
    const { game, text } = await exported(name)
    const record = readGcg(text)
    const brief = ({ type, seat, score }) => ({ type, seat, score })
    expect(record.turns.slice(0, game.moves.length).map(brief)).toEqual(game.moves.map(brief))
    expect(positionsOf(record).at(-1)).toMatchObject({ board: game.board, scores: game.players.map((p) => p.score) })
    expect(writeGcg(record)).toBe(text)
  })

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
    HOUSE,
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
      '#tile-distribution spanish',
      expect.stringMatching(/^#note Exchanged an unknown number of tiles/),
      '>peña: (BQY) +12 183',
    ]),
  )
})

const STAND_IN = '#note The tile shown is a stand-in: the real rack is not known.'

function gameOfPasses() {
  const { game, receive } = joinedClient({ initialise: frames.initialise({ rack: 'Q _' }) })
  receive(frames.pass(0), frames.lastPass(1, [-10, -5]))
  return game.current
}

it.each([ENGLISH_TILES, tilesWithValues({ A: 1 })])('writes a game of passes, with a stand-in rack', (tileSet) => {
  expect(canRecord(gameOfPasses())).toBe(true)
  expect(writeGcg(recordOfGame(gameOfPasses(), ['Ann: B', 'Ann\nB'], tileSet)).split('\n')).toEqual([
    '#character-encoding UTF-8',
    '#player1 Ann_B1 Ann: B',
    '#player2 Ann_B2 Ann B',
    expect.stringContaining(HOUSE.slice(0, -2)),
    '>Ann_B1: Q? - +0 0',
    '>Ann_B2: A - +0 0',
    STAND_IN,
    '>Ann_B1: Q? (Q?) -10 -10',
    '>Ann_B2: A (A) -5 -5',
    STAND_IN,
    '',
  ])
})

it("writes everyone's last rack for a caller who knows them", () => {
  const racks = [gameOfPasses().rack, [{ type: 'letter', letter: 'K', value: 5 }]]
  const text = writeGcg(recordOfGame(gameOfPasses(), ['a', 'b'], ENGLISH_TILES, racks))
  expect(text).toContain('>b: K - +0 0\n>a: Q? (Q?) -10 -10\n>b: K (K) -5 -5\n')
})

it('gives Al, Al and Al2 three nicknames, and one to a player with no name', () => {
  const players = ['Al', 'Al', 'Al2', ' '].map((name) => ({ name }))
  expect(writeGcg({ players, turns: [], tileSet: ENGLISH_TILES }).split('\n').slice(1, -1)).toEqual([
    '#player1 Al1 Al',
    '#player2 Al2_ Al',
    '#player3 Al2 Al2',
    '#player4 player player',
    HOUSE,
  ])
})

it('fills a missing rack from the next play, but not across an exchange', () => {
  const old = gcg('>ann: - +0 0', '#note Exchanged tiles.', '>bo: - +0 0', '>ann: - +0 0', '>bo: 8G OX +18 18')
  const text = writeGcg(readGcg(`${old}\n>ann: 9G Hi +9 9\n>ann: () -6 3`))
  expect(text.split('\n').slice(4, -1)).toEqual([
    '>ann: H -1 +0 0',
    `#note Exchanged an unknown number of tiles, written as 1. ${STAND_IN.slice('#note '.length)}`,
    '>bo: OX - +0 0',
    '>ann: H? - +0 0',
    '>bo: OX 8G OX +18 18',
    '>ann: H? 9G Hi +9 9',
    '>ann: A (A) -6 3',
    STAND_IN,
  ])
})

it.each([
  ['>ann: A -3 +0 0', /^>ann: [A-Z]{3} -3 /m],
  ['>ann: [CH] -1 +0 0', /^>ann: [A-Z] -1 /m],
  ['>ann: Ñ -1 +0 0', /^>ann: [A-Z] -1 /m],
  ['>ann: (challenge) +5 5', /^>ann: [A-Z] \(challenge\)/m],
  ['#id 123', /^#id unknown 123$/m],
  ['#id club 123', /^#id club 123$/m],
])('writes %s as Macondo takes it', (line, written) => {
  const text = writeGcg(readGcg(gcg(line)))
  expect(text).toMatch(written)
  expect(refusedLines(text)).toEqual([])
})

it('does not call the North American set spanish', () => {
  const text = writeGcg(readGcg(gcg('#tile-distribution spanish', '>ann: KW - +0 0')))
  expect(refusedLines(text)).toEqual([])
  expect(readGcg(text).tileSet).toBe(AMERICAN_SPANISH_TILES)
})

it.each([...'\u200B\u200C\u200D\u200E\u2060\uFEFF\u00AD\u0085\u2028\u0338>\0'])('reads back names with %j', (odd) => {
  const names = [`A${odd}l`, `${odd}Al`, 'Al', odd]
  const turns = names.map((_, seat) => ({ type: 'pass', seat, score: 0, total: 0, rack: { tiles: [] } }))
  const text = writeGcg({ players: names.map((name) => ({ name })), turns, tileSet: ENGLISH_TILES })
  expect(readGcg(text).turns.map(({ seat }) => seat)).toEqual([0, 1, 2, 3])
})

it("keeps the marks of a name in a download's name", () => {
  expect(fileOf('', [{ name: 'प्रिया' }, { name: 'Jose\u0301/B' }], 'gcg', '').name).toBe('प्रिया-José_B.gcg')
})

it.each([
  '>ann: - +0 124',
  '>ann: () -6 216',
  '>ann: AB (A) -6 216',
  '>cy: A - +0 0',
  '>ann: A[LL] 8G [LL]A +18 18',
  '#note before any turn',
  'stray text',
  '>ann: (challenge) +5 5',
  '>ann: A -3 +0 0',
  '>ann: ? -1 +0 0',
  '#id 123',
])('is held to a grammar that refuses %s', (line) => {
  expect(refusedLines(`#character-encoding UTF-8\n${gcg(line)}`)).toEqual([line])
})

it('names English tiles when the lexicon suggests others', () => {
  const text = writeGcg({
    players: [{ name: 'a' }, { name: 'b' }],
    turns: [],
    tileSet: ENGLISH_TILES,
    lexicon: 'FRA24',
  })
  expect(readGcg(text).tileSet).toBe(ENGLISH_TILES)
})
