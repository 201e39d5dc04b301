import { describe, expect, it } from 'vitest'
import { SPANISH_TILES } from 'wordify-ui/core'
import { definitions, emptyState, initialise, squareOf, transcriptAt } from '../browser/support/frames'
import { readTranscript } from '../fixtures/transcripts'
import { openGame, textOf, wait } from './support/table'

const TILES_IN_A_SET = 100

const lettersOf = ({ payload }) =>
  Object.fromEntries(
    (payload.placed ?? []).map(({ pos, tile }) => [
      squareOf(pos),
      tile.value ? tile.letter : tile.letter.toLowerCase(),
    ]),
  )
const boardAfter = (moves, count) => Object.assign({}, ...moves.slice(0, count).map(lettersOf))
const sum = (numbers) => numbers.reduce((total, number) => total + Number(number), 0)

describe.each([
  ['english-two-players', 'en'],
  ['spanish-three-players', 'es'],
  ['observer-four-players', 'en'],
])('%s', (name, locale) => {
  const { players, seat } = readTranscript(name)

  async function openAt(count) {
    const { frame, options, ...game } = transcriptAt(name, count)
    return { ...game, ...(await openGame({ frame, options: { ...options, locale } })) }
  }

  it('marks the last move with its score until the next, and defines a word that is pressed', async () => {
    const { view, server, moves } = await openAt(1)
    for (const move of moves.slice(0, 7)) {
      await server.send(move)
      expect(view.lastMove()).toEqual(lettersOf(move))
      const { overallScore } = move.payload.summary
      expect(view.texts('last-move-score')).toEqual(overallScore ? [String(overallScore)] : [])
    }

    const { word } = moves[0].payload.summary.wordsMade[0]
    await view.click('open-history')
    if (seat) {
      view.part('word').focus()
      await view.keys('{Enter}')
      expect(server.payloads('askDefinition')[0].word.toUpperCase()).toBe(word)
      await server.send(definitions(1, word, ['a meaning'], 1))
      expect(view.text('definition')).toContain('a meaning')
    } else expect(view.all('button[data-part=word]')).toEqual([])
    expect(view.part('back-to-game')).toBe(null)
  })

  it('replays earlier boards and scores, and goes on doing so when a move arrives', async () => {
    const { view, server, moves } = await openAt(7)
    async function expectMove(count) {
      await wait(2000)
      expect(view.board()).toEqual(boardAfter(moves, count))
      const { payload } = moves.slice(0, count).findLast((move) => move.payload.players)
      expect(view.texts('player-score')).toEqual(payload.players.map(({ score }) => String(score)))
    }
    await view.showMove(1)
    await expectMove(2)
    for (const [key, count] of Object.entries({ ArrowRight: 3, End: 7, Home: 1, ArrowLeft: 1 })) {
      await view.keys(`{${key}}`)
      await expectMove(count)
    }
    await view.click(view.button(/Next move|Jugada siguiente/))
    await server.send(moves[7])
    expect(textOf(document.body)).toMatch(/1 new move|1 jugada nueva/)
    await expectMove(2)
    await view.click('back-to-game')
    await expectMove(8)
  })

  it('counts as unseen the set, less the board and the rack', async () => {
    const { view, expected } = await openAt(7)
    await view.click('tiles-remaining')
    const entries = view.all('[data-count]', view.part('unseen'))
    const unseen = Object.fromEntries(entries.map(({ dataset }) => [dataset.letter, Number(dataset.count)]))
    const rack = expected.rack ?? []
    expect(sum(Object.values(unseen))).toBe(TILES_IN_A_SET - expected.tilesOnBoard - rack.length)
    const seenBlanks = [...Object.values(view.board()), ...rack].filter((letter) => letter === letter.toLowerCase())
    expect(unseen._ ?? 0).toBe(2 - seenBlanks.length)
    const vowels = sum([...'AEIOU'].map((vowel) => unseen[vowel] ?? 0))
    expect(view.text('unseen')).toContain(`${vowels} ${locale === 'en' ? 'vowels' : 'vocales'}`)
  })

  it("lists each move's square, seven-tile plays and running totals", async () => {
    const { view, moves } = await openAt()
    await view.click('open-history')
    for (const [index, row] of view.parts('move').entries()) {
      const { command, payload } = moves[index]
      expect(view.parts('bingo', row)).toHaveLength(Number(payload.placed?.length === 7))
      if (command !== 'playerBoardMove') continue
      const { direction, wordsMade } = payload.summary
      expect(textOf(row.querySelector('button'))).toMatch(direction === 'horizontal' ? /^\d+[A-O]$/ : /^[A-O]\d+$/)
      expect(view.texts('word', row)).toEqual(wordsMade.map(({ word }) => word))
      expect(textOf(row.querySelector('[title=Total]'))).toBe(String(payload.players[index % players.length].score))
    }
    expect(view.parts('move')).toHaveLength(moves.length)
  })

  it('names the winner on the result of a game that had already ended, which can be dismissed', async () => {
    const { view, expected } = await openAt()
    const { scores, endBonuses, history } = expected
    const card = view.part('result')
    const winner = scores.indexOf(Math.max(...scores))
    const isMine = 'me' in view.parts('player')[winner].dataset
    expect(textOf(card.querySelector('h2'))).toMatch(isMine ? /You win|Has ganado/ : players[winner])
    for (const [at, player] of players.entries()) {
      const own = history.filter((score, index) => index % players.length === at && typeof score === 'number')
      const row = view.all('li', card).find((item) => item.textContent.includes(player))
      expect(textOf(row)).toMatch(new RegExp(`${scores[at]}.*(for|por) ${Math.max(...own)}.*${endBonuses[at]}$`))
    }
    expect(view.all('polyline', card)).toHaveLength(players.length)
    await view.click('close-result')
    expect(view.part('result')).toBe(null)
    await view.click(view.button(/Show result|Ver resultado/))
    expect(view.part('result')).not.toBe(null)
  })
})

it('keeps the draft intact through a replay', async () => {
  const { view } = await openGame()
  await view.type('A1', 'cz')
  await view.showMove(0)
  expect(view.all('[data-candidate]')).toEqual([])
  await view.keys('a{Escape}')
  view.expectDraft('ATSER', { A1: 'C', B1: 'z' })
})

it('offers no replay of a state with no placements', async () => {
  const moveHistory = [{ type: 'boardMove', overallScore: 8, wordsMade: [{ word: 'HI', score: 8 }] }]
  const { view } = await openGame({ options: { websocketUrl: null, initialState: { ...emptyState(), moveHistory } } })
  await view.click('open-history')
  await view.click('move-score')
  expect(view.part('back-to-game')).toBe(null)
  expect(view.all('button', view.part('move')).map(textOf)).toEqual(['HI'])
})

it.each([
  ['is unknown', { options: { tileValues: { ...SPANISH_TILES.values, K: 9 } } }],
  ['contradicts the game', { frame: initialise({ rack: 'ZZ' }) }],
])('offers no unseen tiles when the tile set %s', async (_, game) => {
  const { view } = await openGame(game)
  await view.click('tiles-remaining')
  expect(view.part('tiles-remaining').closest('button')).toBe(null)
  expect(view.part('unseen')).toBe(null)
})
