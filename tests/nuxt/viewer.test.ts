import { describe, expect, it } from 'vitest'
import { createSSRApp, nextTick } from 'vue'
import { renderToString } from 'vue/server-renderer'
import WordifyViewer from '../../layers/wordify/components/WordifyViewer.vue'
import { createViewer } from '../../lib/viewer'
import { EVERY_LINE, gcg } from '../fixtures/records'
import { mount } from './support/table'
import { viewOf } from './support/view'

const HELLO = { D8: 'H', E8: 'E', F8: 'L', G8: 'L', H8: 'O' }

async function openViewer(props) {
  const events = []
  const opened = await mount(WordifyViewer, { gcg: EVERY_LINE, onEvent: (event) => events.push(event), ...props })
  return { ...opened, events, steps: () => events.map(({ move }) => move) }
}

const unseenCount = (view, letter) => view.part('unseen').querySelector(`[data-letter="${letter}"]`).dataset.count

it("opens at the end, with the record's own scores and a row for every line", async () => {
  const { view, events } = await openViewer()
  expect(view.texts('player-score')).toEqual(['93', '14'])
  expect(view.texts('end-bonus')).toEqual(['-11', '+11'])
  expect(view.texts('move-score')).toEqual('24 18 -18 0 8 75 5 0 0 5 -10 -11 11'.split(' '))
  expect(view.parts('move')).toHaveLength(8)
  expect(view.parts('adjustment').map(({ dataset }) => dataset.kind)).toEqual(
    'challengedOff challengeBonus timePenalty endPenalty endBonus'.split(' '),
  )
  expect(view.texts('word', view.parts('move')[4])).toEqual(['RETAINS', 'WORLDS'])
  expect(view.within().getByText('Ann Example wins')).toBeTruthy()
  expect(events).toEqual([])
})

it("shows a turn's rack, unseen tiles, bag and note, and the note as text", async () => {
  const { view } = await openViewer({ move: '1' })
  expect(view.board()).toEqual(HELLO)
  expect(view.rack().join('')).toBe('AEHLLOW')
  expect(view.text('tiles-remaining')).toBe('81')
  expect(['L', 'W', 'Z'].map((letter) => unseenCount(view, letter))).toEqual(['2', '1', '1'])
  expect(view.text('turn')).toBe('Ann Example played 8D HELLO for 24 points')
  expect(view.text('note')).toBe('A quiet start. <b>WHEAL</b> keeps a better leave.')
})

it('steps by buttons, keys and rows, and tells the host of each step', async () => {
  const { view, steps } = await openViewer({ move: 1 })
  await view.click(view.button('Next move'))
  expect(view.board().H11).toBe('Z')
  await view.keys('{ArrowRight}')
  expect(view.board()).toEqual(HELLO)
  expect(view.text('turn')).toBe('Bo Sample: WORDZ challenged off, -18')
  await view.keys('{Alt>}{ArrowLeft}{/Alt}{Home}{ArrowLeft}')
  expect([view.board(), view.text('note')]).toEqual([{}, 'Every kind of line, in one short game.'])
  await view.keys('{End}{ArrowRight}{ArrowLeft}')
  await view.click(view.parts('move')[2])
  expect(view.text('turn')).toBe('Ann Example exchanged I U U V')
  view.part('chart').focus()
  await view.keys('{ArrowUp}')
  expect(steps()).toEqual([2, 3, 0, 13, 12, 4, 5])
})

it('says when a rack is partial, and never shows a stand-in as a rack', async () => {
  const note = '#note The tile shown is a stand-in: the real rack is not known.'
  const { view, wrapper } = await openViewer({ gcg: gcg('>ann: OX - +0 0', '>bo: E - +0 0', note, '#rack1 OX?') })
  expect([view.rack(), view.part('note'), unseenCount(view, 'E')]).toEqual([[], null, '12'])
  expect(view.within().getByText('The record stops here. Ann holds O X ?.')).toBeTruthy()
  await wrapper.setProps({ move: 1 })
  expect(view.within().getByText('Only part of this rack was recorded.')).toBeTruthy()
})

it('shows the letters of an unknown set with no values, bag or unseen tiles', async () => {
  const { view } = await openViewer({ gcg: gcg('>ann: ΑΔΩΡ 8G ΔΩΡΑ +32 32'), locale: 'fr' })
  expect(view.texts('tile', view.part('board'))).toEqual([...'ΔΩΡΑ'])
  expect(view.square('G8').getAttribute('aria-label')).not.toMatch(/point/)
  expect([view.part('tiles-remaining'), view.part('unseen')]).toEqual([null, null])
  expect(view.within().getByText(/Ce jeu de lettres est inconnu/)).toBeTruthy()
})

it('shows the line and the cause of a bad record, until it is given a good one', async () => {
  const { view, events, wrapper } = await openViewer({ gcg: gcg('>cy: A - +0 0') })
  expect(view.text('notice')).toContain('Line 3: "cy" is not the nickname')
  expect(events).toMatchObject([{ type: 'badRecord', line: 3 }])
  await wrapper.setProps({ gcg: gcg() })
  expect([view.part('notice'), view.text('turn')]).toEqual([null, 'Start of the game'])
})

it("gives the cause in the page's language", async () => {
  const { view } = await openViewer({ gcg: gcg('>cy: A - +0 0'), locale: 'es-MX' })
  expect(view.text('notice')).toContain('Línea 3: "cy" no es el apodo')
})

it('warns on the one turn whose total does not follow from its score', async () => {
  const { view, wrapper } = await openViewer({ gcg: gcg('>ann: OX 8G OX +18 81', '>ann: A - +0 81'), move: 1 })
  expect(view.text('warning')).toBe('The record gives a total of 81, but this score makes it 18.')
  expect(view.parts('move').map((row) => !!row.querySelector('[aria-label*="total of 81"]'))).toEqual([true, false])
  await wrapper.setProps({ move: 2 })
  expect(view.part('warning')).toBe(null)
})

it('renders the turn asked for on the server', async () => {
  const page = document.createElement('div')
  page.innerHTML = await renderToString(createSSRApp(WordifyViewer, { gcg: EVERY_LINE, move: 1 }))
  expect([viewOf(page).board(), viewOf(page).texts('player-score')]).toEqual([HELLO, ['24', '0']])
})

describe('createViewer', () => {
  it('shows, updates and unmounts', async () => {
    const box = document.createElement('div')
    const viewer = createViewer(box, { gcg: EVERY_LINE, move: 2 })
    const moveAfter = (wanted) => (viewer.show(wanted), viewer.move)
    expect([viewer.move, viewer.total]).toEqual([2, 13])
    expect([0, ' 4 ', 99, -1, 'end', 1.5, null].map(moveAfter)).toEqual([0, 4, 13, 0, 13, 1, 13])
    viewer.update({ move: 2 })
    await nextTick()
    expect(viewer.move).toBe(2)
    viewer.update({ gcg: gcg('>ann: A - +0 0\n'.repeat(3)) })
    await nextTick()
    expect([viewer.move, viewer.total]).toEqual([3, 3])
    viewer.unmount()
    viewer.unmount()
    expect(box.innerHTML).toBe('')
  })

  it.each([
    [{}, 'options.gcg'],
    [{ gcg: EVERY_LINE, theme: 'pink' }, 'options.theme'],
  ])('refuses a bad option by name (%#)', (options, field) => {
    expect(() => createViewer(document.createElement('div'), options)).toThrow(field)
  })
})
