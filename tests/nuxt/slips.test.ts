import { describe, expect, it } from 'vitest'
import { SPANISH_TILES } from 'wordify-ui/core'
import { boardMove, definitions, initialise, passMove, transcriptAt } from '../browser/support/frames'
import { openGame, textOf, wait } from './support/table'

const NOT_IN_LINE = 'Placed tiles were not legally placed. Starting at tile placed at pos: Pos 4 1 "D1"'
const dialogText = (view) => textOf(view.all('[role=dialog]').at(-1))
const statusText = (view) => textOf(view.all('.wf-status')[0])
const flagged = (view) => view.all('[data-flagged]').map(({ dataset }) => dataset.square)

describe('a warning', () => {
  it.each([
    [2, false],
    [3, true],
  ])('after %i passes in a row, that the next ends the game: %s', async (count, isWarned) => {
    const passes = Array.from({ length: count }, (_, index) => passMove(index + 1))
    const { view } = await openGame({
      frame: initialise({ moves: [boardMove(0, 'H8', 'A'), ...passes], playerMove: 1 }),
    })
    await view.click('pass')
    expect(dialogText(view).includes('This pass ends the game.')).toBe(isWarned)
  })

  it('shows once more tiles are chosen than the bag holds', async () => {
    const { view } = await openGame({ frame: initialise({ tilesRemaining: 2 }) })
    await view.click('exchange')
    await view.keys('ca')
    expect(dialogText(view)).not.toContain('The bag has only')
    await view.keys('t')
    expect(dialogText(view)).toContain('The bag has only 2')
  })
})

describe('a refusal', () => {
  async function refused(error, lay = (view) => view.type('A1', 'cxt')) {
    const game = await openGame()
    await lay(game.view)
    await game.view.click('submit')
    await game.server.reply('error', { error })
    return game
  }

  it('leaves the turn in view, outlasts a line of chat, and goes when the blank changes', async () => {
    const { view } = await refused('The following words are not in the scrabble dictionary: ["CXT"]')
    await view.say('oops')
    expect(statusText(view)).toMatch(/Your turn.*CXT is not in the dictionary/)
    await view.click(view.square('B1'))
    await view.pick('U')
    expect(view.part('notice')).toBe(null)
  })

  it('can be closed, and the tiles stay', async () => {
    const { view } = await refused('No.')
    await view.click('close-notice')
    expect(view.part('notice')).toBe(null)
    view.expectDraft('ASER', { A1: 'C', B1: 'x', C1: 'T' })
  })

  it.each([
    ['D1', ['C1']],
    ['F1', ['C1', 'D1', 'E1']],
    ['C3', ['C3']],
  ])('of A1, B1 and %s marks %j', async (third, marked) => {
    const { view } = await refused(NOT_IN_LINE, (view) => view.type('A1', 'ca').then(() => view.lay('T', third)))
    expect(flagged(view)).toEqual(marked)
    await view.click('recall')
    expect(flagged(view)).toEqual([])
  })
})

describe('the potential score', () => {
  it('sits on the end of the word being laid', async () => {
    const { view } = await openGame()
    await view.type('G8', 'c')
    expect([view.text('draft-score'), view.part('draft-score').parentElement.dataset.square]).toEqual(['10', 'L8'])
  })

  it('is added up by the view after an opening pass', async () => {
    const { view, server } = await openGame({ frame: initialise({ moves: [passMove(0), passMove(1)] }) })
    server.answersScores = false
    await view.type('H8', 'a')
    await server.reply('potentialScore', { potentialScore: 0 })
    expect([view.text('potential-score'), view.text('draft-score')]).toEqual(['2', '2'])
  })

  it('asks for the letter of a blank, which forgets it on going back to the rack', async () => {
    const { view } = await openGame()
    await view.click(view.rackTile('_'))
    await view.keys('{Escape}')
    await view.click(view.square('A1'))
    await view.keys('{Escape}')
    expect(view.text('potential-score')).toBe('Press the blank to give it a letter')
    await view.click(view.square('A1'))
    await view.pick('Z')
    await view.click(view.square('A1'))
    await view.click(view.button('Back to the rack'))
    expect(view.rackTile('_').dataset.letter).toBe('')
  })
})

describe('typing', () => {
  it('says how to start when there is no arrow, and goes on from a word that was begun', async () => {
    const { view } = await openGame()
    await view.type('A1', 'c{Escape}c')
    expect(view.text('notice')).toBe('Choose a square to start typing.')
    await view.lay('C', 'B2')
    await view.lay('A', 'B3')
    await view.keys('t')
    view.expectDraft('SER_', { B2: 'C', B3: 'A', B4: 'T' })
    expect(view.part('notice')).toBe(null)
  })

  it('says whose turn it is not', async () => {
    const { view } = await openGame({ frame: initialise({ moves: [boardMove(0, 'H8', 'A')] }) })
    await view.type('A1', 'c')
    expect(view.text('notice')).toBe('It is not your turn.')
  })

  it('still submits on Enter after Shuffle is clicked, and confirms an exchange whose tiles were clicked', async () => {
    const { view, server } = await openGame()
    await view.type('A1', 'cat')
    await view.click('shuffle')
    await view.keys('{Enter}')
    expect(server.payloads('boardMove')).toHaveLength(1)
    await server.reply('error', { error: 'No.' })
    await view.click('exchange')
    await view.click(view.parts('tile', view.part('exchange-picker'))[0])
    await view.keys('{Enter}')
    expect(server.payloads('exchangeMove')).toEqual([[{ letter: 'C', value: 3 }]])
  })

  it.each([
    ['on free squares', 'A1', 'ocho', 'CH', { A1: 'O', B1: 'CH', C1: 'O' }],
    ['up to a played O', 'L6', ' och', 'CHO', { L6: 'O', L7: 'CH' }],
  ])('lays the CH of OCHO %s, though C and H are held too', async (_, from, keys, left, laid) => {
    const options = { tileValues: SPANISH_TILES.values }
    const { view } = await openGame({ frame: initialise({ rack: ['O', 'C', 'H', 'CH', 'O'] }), options })
    await view.type(from, keys)
    view.expectDraft(left, laid)
  })

  it('lays no other word for one that starts with half a CH', async () => {
    const options = { tileValues: SPANISH_TILES.values }
    const { view } = await openGame({ frame: initialise({ rack: ['CH', 'A', 'S', 'A'] }), options })
    await view.type('A1', 'casa')
    view.expectDraft(['CH', 'A', 'S', 'A'])
    expect(view.text('notice')).toBe('You have no C on your rack.')
    await wait(1000)
    await view.keys('cha')
    view.expectDraft('SA', { A1: 'CH', B1: 'A' })
  })

  it.each([
    ['Option', { altKey: true }],
    ['AltGr', { altKey: true, ctrlKey: true }],
  ])('takes a letter made with %s', async (_, modifiers) => {
    const frame = initialise()
    const tileValues = { A: 1, R: 1, Z: 1, Ż: 5 }
    frame.payload.rack = Object.entries(tileValues).map(([letter, value]) => ({ letter, value }))
    const { view } = await openGame({ frame, options: { tileValues } })
    await view.click(view.square('A1'))
    view.square('A1').dispatchEvent(new KeyboardEvent('keydown', { key: 'ż', bubbles: true, ...modifiers }))
    await view.keys('ar')
    view.expectDraft('Z', { A1: 'Ż', B1: 'A', C1: 'R' })
  })
})

describe('a move made as the connection drops', () => {
  const NOT_SENT = 'Your move did not go through.'

  it.each([
    ['tiles', (view) => view.click('recall').then(() => view.type('A1', 'cat{Enter}'))],
    ['a pass', (view) => view.click('pass').then(() => view.click('confirm'))],
    ['an exchange', (view) => view.click('exchange').then(() => view.keys('c').then(() => view.click('confirm')))],
  ])('of %s is said not to have gone, once the server shows that', async (_, move) => {
    const { view, server } = await openGame()
    await move(view)
    await server.drop()
    expect(view.text('notice')).not.toContain(NOT_SENT)
    await wait(10_000)
    expect(view.text('notice')).toContain(NOT_SENT)
    await move(view)
    expect(view.part('notice')).toBe(null)
  })

  it('needs no word if it got through', async () => {
    const { view, server } = await openGame({ frame: initialise({ moves: [] }) })
    await view.type('H8', 'cat{Enter}')
    server.greeting = [initialise({ moves: [boardMove(0, 'H8', 'CAT'), passMove(1)] })]
    await server.dropAndReturn()
    expect(view.text('notice')).toBe('Connected again.')
  })

  it('is said not to have gone if Enter came just after the drop', async () => {
    const { view, server } = await openGame()
    await view.type('A1', 'cat')
    await server.drop()
    await view.keys('{Enter}')
    await wait(10_000)
    expect(view.text('notice')).toContain(NOT_SENT)
    expect(server.payloads('boardMove')).toEqual([])
  })
})

describe('a replay', () => {
  it("shows that move's bag and rack and no potential score, and gives way to the result", async () => {
    const { frame, moves, options } = transcriptAt('english-two-players', 8)
    const { view, server } = await openGame({ frame, options })
    await view.type('A1', view.rack()[0].toLowerCase())
    await view.showMove(0)
    expect(view.text('tiles-remaining')).toBe(String(moves[0].payload.tilesRemaining))
    expect(view.rack().sort()).toEqual([...'APRSX_'])
    expect(view.text('potential-score')).toBe('Replay')
    await server.send(...moves.slice(8))
    expect([view.part('back-to-game'), !!view.part('result')]).toEqual([null, true])
    expect(['pass', 'exchange', 'submit'].flatMap((name) => view.parts(name))).toEqual([])
  })
})

it('says that a move is on its way when the server is slow, and that the connection is lost in an open panel', async () => {
  const { view, server } = await openGame()
  await view.type('A1', 'cat{Enter}')
  expect(statusText(view)).not.toContain('Sending…')
  await wait(500)
  expect(statusText(view)).toContain('Sending…')
  await view.click('open-chat')
  await server.drop()
  expect(view.parts('notice')).toHaveLength(1)
  expect(dialogText(view)).toContain('Connection lost')
})

it('looks a pressed word up once, from the history or the board, and shows it over the game', async () => {
  const { view, server } = await openGame()
  await view.click('open-history')
  await view.user.dblClick(view.part('word'))
  await server.send({ command: 'askDefinitionSuccess', payload: {} }, definitions(1, 'hello', ['a greeting'], 1))
  expect(dialogText(view)).toContain('a greeting')
  await view.keys('{Escape}')
  await view.keys('{Escape}')
  await view.click(view.square('J8'))
  await view.click('ask-meaning')
  expect(dialogText(view)).toContain('a greeting')
  expect(server.payloads('askDefinition')).toEqual([{ word: 'hello' }])
})

it('keeps tiles, words and names from a browser that translates the page', async () => {
  const { view } = await openGame({ after: [definitions(1, 'hello', ['a greeting'], 1)] })
  await view.click('exchange')
  const kept = view.all('[data-part=tile], [data-part=word], bdi')
  expect(kept.length).toBeGreaterThan(20)
  expect(kept.filter((element) => !element.closest('[translate=no]'))).toEqual([])
  expect(view.part('submit').closest('[translate=no]')).toBe(null)
})
