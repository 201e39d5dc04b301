import { expect, it } from 'vitest'
import { h } from 'vue'
import { passMove } from '../browser/support/frames'
import { openGame, textOf } from './support/table'

it('tells the actions slot whose turn it is', async () => {
  const actions = ({ isMyTurn, isOver }) => h('output', { id: 'turn' }, `mine ${isMyTurn}, over ${isOver}`)
  const { view, server } = await openGame({ slots: { actions } })
  expect(textOf(view.all('#turn')[0])).toBe('mine true, over false')
  await server.send(passMove(2))
  expect(textOf(view.all('#turn')[0])).toBe('mine false, over false')
})

it('lets a banner hand the focus to the board', async () => {
  const banner = ({ focusBoard }) => h('button', { onClick: focusBoard }, 'Dismiss')
  const { view } = await openGame({ slots: { banner } })
  await view.click(view.button('Dismiss'))
  expect(view.part('board').contains(document.activeElement)).toBe(true)
})
