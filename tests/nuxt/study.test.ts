import { expect, it } from 'vitest'
import WordifyStudy from '../../layers/wordify/components/WordifyStudy.vue'
import { createStudy, SPANISH_TILES } from '../../lib/viewer'
import { EVERY_LINE } from '../fixtures/records'
import storedSheet from '../fixtures/score-sheet-v1.json'
import { mount } from './support/table'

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

it('ends the game when a player goes out', async () => {
  const rows = ['AAAAAAAABBCCDDD', 'DEEEEEEEEEEEEFF', 'GGGHHIIIIIIIIIJ', 'KLLLLMMNNNNNNOO', 'OOOOOOPPRRRRRRS']
  const board = [...rows, 'SSSTTTTTTUUUUVV', '2XYYZab7', '7Q7', ...Array(7).fill(15)].join('/')
  const { view } = await openStudy({ cgp: `${board} A/WW 100/100 0` })
  await view.type('H9', 'a{Enter}')
  expect(view.text('study-status')).toBe('Player 1 wins')
  expect(view.texts('player-score')[1]).toBe('92')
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

it('names a bad option', () => {
  expect(() => createStudy(document.body, { cgp: 7 })).toThrow('options.cgp')
})
