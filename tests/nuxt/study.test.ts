import { expect, it, vi } from 'vitest'
import { HOUSE_RULES, TOURNAMENT_RULES } from '../../core/game/rules'
import { tileSetOf } from '../../core/languages/tileSet'
import { readCgp } from '../../core/records/cgp'
import WordifyStudy from '../../layers/wordify/components/WordifyStudy.vue'
import { createStudy, SPANISH_TILES } from '../../lib/viewer'
import { EVERY_LINE, gcg } from '../fixtures/records'
import storedSheet from '../fixtures/score-sheet-v1.json'
import { mount, wait } from './support/table'

const HELLO = { D8: 'H', E8: 'E', F8: 'L', G8: 'L', H8: 'O' }
const CGP = '15/15/15/15/15/15/15/3HELLO7/15/15/15/15/15/15/15 AEINRST/QUVWXYZ 0/24 0'
const adviser = { hasWord: async (word) => word !== 'HELLOT', bestMoves: async () => [] }

async function openStudy(props) {
  const events = []
  const opened = await mount(WordifyStudy, { onEvent: (event) => events.push(event), ...props })
  const { view } = opened
  async function retype(field, text) {
    await view.user.tripleClick(field)
    await view.keys(text)
  }
  return { ...opened, events, retype, typeRack: (text) => retype(view.part('rack-input'), text) }
}

it('scores a move, names its unlisted word, plays it for each side, and undoes and redoes', async () => {
  const { view, events } = await openStudy({ cgp: CGP, adviser })
  await view.type('I8', 't')
  expect(view.text('potential-score')).toBe('9')
  expect(view.text('try-result')).toBe('Not in the word list: HELLOT.')
  await view.keys('{Enter}')
  expect(view.rack().join('')).toBe('QUVWXYZ')
  await view.type('E9', 'x{Enter}')
  expect(view.texts('player-score')).toEqual(['9', '33'])
  expect(view.rack()).toHaveLength(7)

  await view.keys('{Control>}zzz{/Control}')
  expect(view.board()).toEqual(HELLO)
  expect(events.at(-1).cgp).toContain(CGP)
  await view.click('redo')
  expect(view.board()).toEqual({ ...HELLO, I8: 'T' })
})

it('says why tiles cannot lie where they are, and does not play them', async () => {
  const { view } = await openStudy({ cgp: CGP })
  await view.type('A1', 'at{Enter}')
  expect(view.text('study-status')).toBe('Your word must connect with a tile on the board.')
  expect(view.board()).toEqual(HELLO)
})

it.each([
  ['zz', 'Too many of Z: only 1 left.'],
  ['lll', 'Too many of L: only 2 left.'],
  ['???', 'Too many of blank (?): only 2 left.'],
  ['a1', '1 is not a tile in this set.'],
  ['abcdefgi', 'A rack holds at most 7 tiles.'],
])('refuses the rack %s, and keeps the last one', async (typed, refusal) => {
  const { view, typeRack } = await openStudy({ cgp: CGP })
  await typeRack(typed)
  expect(view.text('rack-refusal')).toBe(refusal)
  expect(view.rack().join('')).toBe('AEINRST')
})

it("takes a typed rack's tiles from the other rack, as one step, and draws a random one", async () => {
  const { view, events, typeRack } = await openStudy({ cgp: CGP })
  await typeRack('q é?z')
  expect(events.at(-1).cgp).toContain(' QE?Z/UVWXY ')
  await view.click('undo')
  expect(view.part('rack-input').value).toBe('AEINRST')
  await typeRack('z')
  await view.click('random-rack')
  expect(view.rack()).toHaveLength(7)
})

it("starts with the adviser's tiles, and reads a tile of two letters", async () => {
  const { view, typeRack } = await openStudy({ adviser: { ...adviser, tileValues: SPANISH_TILES.values } })
  await typeRack('chñc h')
  expect(view.rack()).toEqual(['CH', 'Ñ', 'C', 'H'])
})

it('sets up the board, the scores and the side to move', async () => {
  const { view, events, retype } = await openStudy({ cgp: CGP })
  await view.click('tab-setup')
  await view.click(view.square('H8'))
  await view.type('A1', 'q{Shift>}I{/Shift}{Escape}')
  await retype(view.parts('score-input')[0], '310')
  await view.click(view.parts('side-to-move')[1])
  await view.click('tab-moves')
  expect(view.board()).toEqual({ A1: 'Q', B1: 'i', D8: 'H', E8: 'E', F8: 'L', G8: 'L' })
  expect(events.at(-1).cgp).toContain(' UVWXYZ/AEINRST 24/310 ')
})

const FULL_ROWS = ['AAAAAAAABBCCDDD', 'DEEEEEEEEEEEEFF', 'GGGHHIIIIIIIIIJ', 'KLLLLMMNNNNNNOO', 'OOOOOOPPRRRRRRS']
const LATE_BOARD = [...FULL_ROWS, 'SSSTTTTTTUUUUVV', '2XYYZab7', '7Q7', ...Array(7).fill(15)].join('/')
const chooseRules = (view, name) =>
  view.click(view.parts('rules-choice').find((radio) => radio.labels[0].textContent.includes(name)))

it('ends the game when a player goes out, by either rule', async () => {
  const { view } = await openStudy({ cgp: `${LATE_BOARD} A/WW 100/100 0` })
  await view.type('H9', 'a{Enter}')
  expect(view.text('study-status')).toBe('Player 1 wins')
  const [doubled, kept] = view.texts('player-score').map(Number)
  expect(kept).toBe(100)
  await view.click('undo')
  await chooseRules(view, 'House')
  await view.type('H9', 'a{Enter}')
  expect(view.texts('player-score').map(Number)).toEqual([doubled - 8, 92])
})

it.each([
  ['Tournament', 4, 2],
  ['House', 5, 4],
])('under %s rules, after %i scoreless turns, ends at pass %i', async (name, scoreless, passes) => {
  const { view } = await openStudy({ cgp: `${LATE_BOARD} A/WW 100/100 ${scoreless}` })
  await chooseRules(view, name)
  for (let pass = 0; pass < passes; pass++) await view.click('pass')
  expect([view.text('study-status'), ...view.texts('player-score')]).toEqual(['Player 1 wins', '99', '92'])
})

it('allows an exchange by its rules, and warns of one that ends the game', async () => {
  const board = [...FULL_ROWS, '7TTTTTT2', ...Array(9).fill(15)].join('/')
  const late = await openStudy({ cgp: `${board} QUVWXYZ/ 0/0 0` })
  expect(late.view.part('exchange').disabled).toBe(true)
  await chooseRules(late.view, 'House')
  expect(late.view.part('exchange').disabled).toBe(false)
  await late.unmount()
  const { view } = await openStudy({ cgp: CGP.replace(/0$/, '5') })
  await view.click('exchange')
  expect(view.text('study')).toContain('This exchange ends the game.')
})

it('asks the adviser afresh under other rules, and keeps them in its text', async () => {
  const bestMoves = vi.fn(async () => [])
  const { view, events, retype } = await openStudy({ cgp: CGP.replace(/0$/, '3'), adviser: { ...adviser, bestMoves } })
  expect(view.text('rules-name')).toBe('Tournament rules')
  expect(bestMoves.mock.lastCall[0]).toMatchObject({ rules: TOURNAMENT_RULES, scorelessTurns: 3 })
  await chooseRules(view, 'House')
  await wait(1000)
  expect(bestMoves.mock.lastCall[0]).toMatchObject({ rules: HOUSE_RULES, scorelessTurns: 0 })
  expect(readCgp(events.at(-1).cgp)).toMatchObject({ rules: HOUSE_RULES, scorelessTurns: 0 })
  await chooseRules(view, 'Tournament')
  expect(readCgp(events.at(-1).cgp)).toMatchObject({ rules: TOURNAMENT_RULES, scorelessTurns: 3 })
  await view.click('tab-setup')
  await retype(view.part('scoreless-input'), '5')
  expect(readCgp(events.at(-1).cgp).scorelessTurns).toBe(5)
})

it("scores an empty board by the host's rules, which stay on offer", async () => {
  const { view } = await openStudy({ rules: { boardLayout: Array(15).fill(Array(15).fill('N')), bingoBonus: 35 } })
  await view.type('H8', 'retains')
  expect([view.text('rules-name'), view.text('potential-score')]).toEqual(['This game’s own rules', '42'])
  await chooseRules(view, 'House')
  await chooseRules(view, 'own')
  expect(view.text('rules-meaning')).toContain('A board of its own, with a bonus of 35')
})

it("plays an adviser's own tiles, and opens its own text again", async () => {
  const tileSet = tileSetOf('el', 'ΑΟ', 'Α 1 20, Ο 2 20, Ψ 10 5')
  const own = { ...adviser, tileSet }
  const { view, events, typeRack, unmount } = await openStudy({ adviser: own })
  await typeRack('ψαο')
  expect([view.rack().join(''), view.text('tiles-remaining')]).toEqual(['ΨΑΟ', expect.stringContaining('33')])
  await unmount()
  expect((await openStudy({ adviser: own, cgp: events.at(-1).cgp })).view.rack().join('')).toBe('ΨΑΟ')
})

it('opens a pasted position, and keeps it when a bad one follows', async () => {
  const { view, events, typeRack } = await openStudy()
  await typeRack('a')
  await view.user.paste(CGP)
  expect(view.board()).toEqual(HELLO)
  await view.user.paste(CGP.replace('0/24', '0/x'))
  expect(view.text('notice')).toContain('The scores')
  expect(events.at(-1).type).toBe('badPosition')
  expect(view.board()).toEqual(HELLO)
})

it("opens a record at a move with the next player's rack, and tells of a bad one", async () => {
  const { view, wrapper } = await openStudy({ gcg: EVERY_LINE, move: '1' })
  expect(view.board()).toEqual(HELLO)
  expect(view.rack()).toContain('Z')
  await wrapper.setProps({ gcg: '>nobody' })
  expect(view.text('notice')).toContain('This game cannot be read.')
})

it('starts from the entered game that is stored', async () => {
  localStorage.setItem('wordify_scoreSheet', JSON.stringify(storedSheet))
  const { view } = await openStudy()
  expect(view.part('tab-game').getAttribute('aria-selected')).toBe('true')
  expect(view.board()).toHaveProperty('H8')
})

it('keeps the position and a half-typed turn while other tabs are visited', async () => {
  localStorage.setItem('wordify_scoreSheet', JSON.stringify(storedSheet))
  const { view, events, retype } = await openStudy({ cgp: CGP, adviser: { ...adviser, findWords: async () => [] } })
  await view.click('tab-game')
  const entered = view.board()
  expect(entered).not.toEqual(HELLO)
  await retype(view.part('sheet-move'), '8D WIN')
  await view.click('tab-words')
  await view.click('tab-moves')
  expect([view.board(), events]).toEqual([HELLO, []])
  await view.click('tab-game')
  expect(view.part('sheet-move').value).toBe('8D WIN')
  await view.click('study-position')
  expect(view.board()).toEqual(entered)
  await view.click('undo')
  expect(view.board()).toEqual(HELLO)
})

it('keeps a pattern when the word list changes', async () => {
  const listOf = (word) => ({ ...adviser, findWords: async () => [word] })
  const { view, wrapper, retype } = await openStudy({ adviser: listOf('QI') })
  await view.click('tab-words')
  await retype(view.part('finder-pattern'), 'q*')
  await wrapper.setProps({ adviser: listOf('QAT') })
  await wait()
  expect([view.part('finder-pattern').value, view.text('found-word')]).toEqual(['q*', 'QAT'])
})

it('opens its own text with the same names, seats and result', async () => {
  const seats = 'wordify-seats {"version":1,"names":["Bo\\u003b a/b","Ann"],"toMove":1};'
  const first = await openStudy({ cgp: `${LATE_BOARD} A/WW 100/90 0 ${seats}` })
  await first.view.type('H9', 'a{Enter}')
  const seen = ({ view }) => [
    view.parts('player').map((card) => card.querySelector('bdi').textContent),
    view.texts('player-score'),
    view.text('study-status'),
  ]
  const before = seen(first)
  expect(before).toEqual([['Ann', 'Bo; a/b'], ['90', expect.any(String)], 'Bo; a/b wins'])
  await first.unmount()
  expect(seen(await openStudy({ cgp: first.events.at(-1).cgp }))).toEqual(before)
})

it('draws the only rack that a player can hold once the bag is empty', async () => {
  const { view, events } = await openStudy({ cgp: `${LATE_BOARD} A/ 100/100 0` })
  await view.click('switch-side')
  await view.click('random-rack')
  expect(events.at(-1).cgp).toContain(' WW/A ')
})

const PASS = { type: 'pass', placements: [], score: 0, equity: 0, leave: [], gain: 0, winChance: 0.4 }
const analysisOf = (move, method = 'simulation') => ({ method, isExact: false, moves: [{ ...PASS, ...move }] })

it('gives no chances for a rack that is partly known', async () => {
  const analyse = vi.fn(async () => analysisOf())
  const record = gcg('>ann: AEHLLOW 8D HELLO +24 24', '>bo: ACT - +0 0')
  const { view, typeRack } = await openStudy({ gcg: record, move: 1, adviser: { ...adviser, analyse } })
  await wait(1000)
  expect(view.text('partial-rack')).toContain('Only part of this rack is known.')
  expect(analyse).not.toHaveBeenCalled()
  await typeRack('actions')
  await wait(1000)
  expect([view.parts('partial-rack'), view.text('win-chance')]).toEqual([[], '40%'])
})

it('goes back to the quick answer when a deeper look is stopped', async () => {
  const analyse = async (_, { effort, onProgress }) =>
    effort === 'quick' ? analysisOf() : new Promise(() => onProgress(analysisOf({ winChance: 0.9 }), 0.5))
  const { view } = await openStudy({ cgp: CGP, adviser: { ...adviser, analyse } })
  await wait(1000)
  const basis = view.text('basis')
  await view.click('analyse')
  expect(view.text('win-chance')).toBe('90%')
  await view.click('stop-analysis')
  expect([view.text('win-chance'), view.text('basis'), view.parts('analyse').length]).toEqual(['40%', basis, 1])
})

it.each([
  ['', ['+2'], 'Final score Player 1 100 Player 2 105'],
  ['ld english;', ['+1', '-1'], 'Final score Player 1 99 Player 2 104'],
])("adds up an endgame's line, with the options '%s'", async (options, adjustments, result) => {
  const placements = [0, 1].map((col) => ({ pos: { row: 14, col }, tile: { type: 'letter', letter: 'W', value: 4 } }))
  const line = [{ type: 'boardMove', placements, score: 13 }]
  const analyse = async () => analysisOf({ line }, 'endgame')
  const cgp = `${LATE_BOARD} A/ 100/90 0 ${options}`
  const { view } = await openStudy({ cgp, adviser: { ...adviser, analyse } })
  await wait(1000)
  expect(view.texts('line-rack').map((rack) => rack.replace(/\s/g, ''))).toEqual(['A', 'WW'])
  expect(view.parts('line-adjustment').map((row) => row.querySelector('i').textContent)).toEqual(adjustments)
  expect(view.text('line-result')).toBe(result)
})

it('shows more moves until there are none', async () => {
  const moves = [...'AEINRST'].map((letter, at) => ({
    ...PASS,
    type: 'exchange',
    exchanged: [{ type: 'letter', letter, value: 1 }],
    equity: -at,
    gain: undefined,
    winChance: undefined,
  }))
  const { view } = await openStudy({
    cgp: CGP,
    adviser: { ...adviser, bestMoves: async (_, count) => moves.slice(0, count) },
  })
  await wait()
  await view.click('more-moves')
  await wait()
  expect(
    view
      .texts('suggestion')
      .map((row) => row[0])
      .join(''),
  ).toBe('1234567')
  expect(view.parts('more-moves')).toEqual([])
})

it('names a bad option', () => {
  expect(() => createStudy(document.body, { cgp: 7 })).toThrow('options.cgp')
  expect(() => createStudy(document.body, { rules: { ending: 'never' } })).toThrow('options.rules.ending')
})
