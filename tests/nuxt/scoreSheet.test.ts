import { expect, it, vi } from 'vitest'
import { defineComponent, h } from 'vue'
import { HOUSE_RULES } from '../../core/game/rules'
import { ENGLISH_TILES } from '../../core/languages/tileSets'
import WordifyStudy from '../../layers/wordify/components/WordifyStudy.vue'
import ScoreSheet from '../../layers/wordify/features/study/sheet/ScoreSheet.vue'
import { provideTexts } from '../../layers/wordify/ui/useTexts'
import { analysingAdviser } from '../fixtures/advisers'
import storedSheet from '../fixtures/score-sheet-v1.json'
import { mount, wait } from './support/table'

const Host = defineComponent({
  props: { laid: { type: Array, default: () => [] }, locale: { type: String, default: 'en' } },
  setup(props) {
    provideTexts(() => ({ locale: props.locale, messages: {} }))
    return () => h(ScoreSheet, { tiles: ENGLISH_TILES, rules: HOUSE_RULES, laid: props.laid })
  },
})

async function sheetWith(...plays) {
  const opened = await mount(Host, {})
  const { view } = opened
  await view.click('sheet-name')
  await view.keys('Ann{Tab}Bo{Enter}')
  await view.click('sheet-move')
  for (const play of plays) await view.keys(`${play}{Enter}`)
  return opened
}

async function retype(view, row, text) {
  await view.click(view.parts('move')[row])
  await view.user.clear(view.part('sheet-move'))
  await view.keys(`${text}{Enter}`)
}

it('scores typed plays, and has them after a reload', async () => {
  const { unmount } = await sheetWith('8h chart', 'L8 TOE')
  await unmount()
  const { view } = await mount(Host, {})
  expect(view.texts('move-score')).toEqual(['22', '3'])
  expect(view.text('sheet-turn')).toBe('Turn 3: Ann')
})

it("says why a play is refused, in the player's language, and keeps what was typed", async () => {
  const { view, wrapper } = await sheetWith('1A CHART')
  await wrapper.setProps({ locale: 'es' })
  expect(view.text('sheet-problem')).toBe('La primera palabra debe cubrir la estrella.')
  expect(view.part('sheet-move').value).toBe('1A CHART')
  expect(view.parts('move')).toEqual([])
})

it('marks a later turn that a correction strands, until it fits again', async () => {
  const { view } = await sheetWith('8H CHART', 'L8 TOE')
  await retype(view, 0, '8D CHART')
  expect(view.texts('sheet-fault')).toEqual(['Your word must connect with a tile on the board.'])
  expect(view.part('open-review').disabled).toBe(true)
  await retype(view, 0, '8H CHANT')
  expect(view.texts('word')).toEqual(['CHANT', 'TOE'])
  expect(view.part('open-review').disabled).toBe(false)
})

it('inserts a missed turn and removes one', async () => {
  const { view } = await sheetWith('8H CHART', 'L8 TOE')
  await view.click(view.parts('move')[1])
  await view.click('sheet-insert')
  await view.click('sheet-move')
  await view.keys('H8 COW{Enter}')
  expect(view.texts('word')).toEqual(['CHART', 'COW', 'TOE'])
  await view.click(view.parts('move')[2])
  await view.click('sheet-remove')
  expect(view.texts('word')).toEqual(['CHART', 'COW'])
})

it('undoes and redoes a removal and an erasure, by button and by key', async () => {
  const { view } = await sheetWith('8H CHART', 'L8 TOE')
  await view.click(view.parts('move')[1])
  await view.click('sheet-remove')
  await view.click('sheet-undo')
  expect(view.texts('word')).toEqual(['CHART', 'TOE'])
  await view.click('sheet-move')
  await view.keys('{Control>}y{/Control}')
  expect(view.texts('word')).toEqual(['CHART'])
  await view.keys('H8{Control>}z{/Control}')
  expect(view.texts('word')).toEqual(['CHART'])
  await view.click('sheet-new')
  await view.click('sheet-erase')
  await view.click('sheet-undo')
  expect(localStorage.getItem('wordify_scoreSheet')).toContain('CHART')
})

it('adds one turn at a double press, and marks a score that differs', async () => {
  const { view } = await sheetWith()
  await view.keys('8H CHART 23')
  await view.user.dblClick(view.part('sheet-enter'))
  expect([view.texts('move-score'), view.text('sheet-problem')]).toEqual([['23'], ''])
  expect(view.text('sheet-remark')).toBe('Written as 23. The board gives 22.')
})

it("fills in a known rack, and takes a penalty out of its player's turn", async () => {
  const { view } = await sheetWith()
  await view.click('sheet-rack')
  await view.keys('CHARTEE{Tab}8H CHART{Enter}')
  for (const kind of ['challengedOff', 'pass', 'timePenalty']) {
    await view.user.selectOptions(view.part('sheet-kind'), kind)
    if (kind === 'timePenalty') await view.user.selectOptions(view.part('sheet-seat'), 'Bo')
    await view.click('sheet-enter')
  }
  expect(view.texts('move').at(-1)).toMatch(/-10.*Bo/)
  expect(view.part('sheet-rack').value).toBe('CHARTEE')
})

it('takes the tiles laid on the board, and a blank among them', async () => {
  const { view, wrapper } = await sheetWith('8H CHART')
  await wrapper.setProps({ laid: [{ pos: { x: 13, y: 8 }, tile: { type: 'blank', assigned: 'S' } }] })
  await wait()
  expect(view.part('sheet-move').value).toBe('8H CHARTs')
  await view.click('sheet-enter')
  expect(view.texts('move-score')).toEqual(['22', '10'])
})

it('says what is wrong with tiles that are laid apart', async () => {
  const { view, wrapper } = await sheetWith()
  await wrapper.setProps({
    laid: [8, 10].map((x) => ({ pos: { x, y: 8 }, tile: { type: 'letter', letter: 'A', value: 1 } })),
  })
  await view.click('sheet-enter')
  expect(view.text('sheet-problem')).toBe('Lay your tiles in one line with no gaps.')
})

it('erases a game only when that is confirmed', async () => {
  const { view } = await sheetWith('8H CHART')
  await view.click('sheet-new')
  expect(localStorage.getItem('wordify_scoreSheet')).toContain('CHART')
  await view.click('sheet-erase')
  expect(localStorage.getItem('wordify_scoreSheet')).toBeNull()
})

it('saves an entered game as .gcg and reviews it, from the study board', async () => {
  localStorage.setItem('wordify_scoreSheet', JSON.stringify(storedSheet))
  const saved = vi.spyOn(URL, 'createObjectURL').mockReturnValue('#saved')
  await import('../../layers/wordify/features/review/ReviewScreen.vue')
  const { view } = await mount(WordifyStudy, { adviser: analysingAdviser() })
  await view.click('export')
  expect(await saved.mock.calls[0][0].text()).toContain('8H CHaRT +20 20')
  saved.mockRestore()
  await view.click('open-review')
  await vi.waitFor(() => expect(view.text('review')).toContain('Bo Li'))
})

it('keeps the chosen tiles and rules over a reload', async () => {
  const first = await mount(Host, {})
  await first.view.click(first.view.parts('rules-choice')[1])
  await first.view.user.selectOptions(first.view.part('sheet-tiles'), 'German')
  await first.view.click('sheet-start')
  await first.view.click('sheet-move')
  await first.view.keys('8h bär{Enter}')
  await first.unmount()
  const { view } = await mount(Host, {})
  expect([view.text('word'), view.text('move-score')]).toEqual(['BÄR', '20'])
  await view.click('sheet-players')
  expect(view.text('rules-name')).toBe('Tournament rules')
})
