import { expect, it } from 'vitest'
import { h } from 'vue'
import WordifyStudy from '../../layers/wordify/components/WordifyStudy.vue'
import { chatContext } from '../../layers/wordify/features/chat/context'
import { createWordify } from '../../lib/bundle'
import { TEXTS } from '../../lib/core'
import { createRound } from '../../lib/round/createRound'
import { createBoard } from '../../lib/viewer'
import { emptyState } from '../browser/support/frames'
import start from '../fixtures/ownerSite/start.json'
import { fakeServer } from './support/fakeServer'
import { mount, openGame, textOf, wait } from './support/table'

const container = () => document.createElement('div')

/** Takes the warnings so far. Any that are left fail the test. */
const warnings = () => console.warn.mock.calls.splice(0).map(([text]) => text)

it('names an unknown option and an unknown text, and takes a translation of every text', () => {
  const messages = { ...TEXTS, sumbit: 'Go' }
  createWordify(container(), { initialState: emptyState(), planAhed: true, messages }).unmount()
  expect(warnings()).toEqual([
    'Wordify: "planAhed" is not an option, and is ignored.',
    'Wordify: "sumbit" is not a key of messages, and is ignored.',
  ])
})

it('warns once, however often the options change', async () => {
  const board = createBoard(container(), { lable: 'A board', messages: { nope: '' } })
  board.update({ lable: 'Another', messages: { nope: 'x' } })
  await wait()
  board.unmount()
  expect(warnings()).toEqual([expect.stringContaining('"lable"'), expect.stringContaining('"nope"')])
})

it("tells a component's misspelt prop from an attribute for its element", async () => {
  await openGame({ options: { 'plan-ahed': true, class: 'mine', 'data-test': 'game', 'aria-label': 'Game' } })
  expect(warnings()).toEqual([expect.stringContaining('"plan-ahed"')])
})

it("gives the owner's page no warning", () => {
  fakeServer([])
  createRound(container(), start).unmount()
  expect(warnings()).toEqual([])
})

it("leaves the study board's texts alone when the game's are replaced", async () => {
  const messages = { game: 'My game', points: { one: '{count} tanto', other: '{count} tantos' } }
  const { view } = await mount(WordifyStudy, { messages })
  expect(view.text('tab-game')).toBe('Game')
  await view.click('tab-game')
  await view.click('sheet-start')
  await view.user.selectOptions(view.part('sheet-kind'), 'challengeBonus')
  expect(textOf(view.part('sheet-move').closest('label'))).toBe('Points')
})

it('names a context that is used outside its provider', async () => {
  let error
  const setup = () => {
    try {
      chatContext.use()
    } catch (thrown) {
      error = thrown
    }
    return () => h('p')
  }
  await mount({ setup })
  expect(error.message).toContain('"chat" context')
})
