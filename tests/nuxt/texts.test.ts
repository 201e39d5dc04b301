import { expect, it } from 'vitest'
import { boardMove, chat, initialise, passMove } from '../browser/support/frames'
import { openGame, textOf, wait } from './support/table'

it('announces moves, turns and chat once, and not again after a reconnection', async () => {
  const moves = [boardMove(0, 'H8', 'HELLO'), boardMove(1, 'H9', 'OX', 1)]
  const { view, server } = await openGame({ frame: initialise({ moves: moves.slice(0, 1) }) })
  await wait(100)
  const [live] = view.all('[aria-live]')
  expect(textOf(live)).toBe('south’s turn')
  const heard = []
  const hear = (records) => heard.push(...records.flatMap(({ addedNodes }) => [...addedNodes].map(textOf)))
  new MutationObserver(hear).observe(live, { childList: true })
  await server.send(moves[1], chat(1, 'go on'))
  server.greeting = [initialise({ moves }), chat(1, 'go on'), chat(2, 'back?')]
  await server.dropAndReturn()
  await wait(100)
  expect(heard).toEqual(['south played OX for 1 point', 'Your turn', 'south: go on', 'south: back?'])
})

it("follows the page's language, and lets single texts be replaced", async () => {
  document.documentElement.lang = 'es-MX'
  const moves = [passMove(0), boardMove(1, 'H8', 'A', 1)]
  const { view } = await openGame({ frame: initialise({ moves }), options: { messages: { pass: 'Paso' } } })
  expect(['pass', 'exchange', 'submit'].map((name) => view.text(name))).toEqual(['Paso', 'Cambiar', 'Jugar'])
  expect(textOf(document.body)).toContain('south jugó A por 1 punto')
  expect(view.square('A1').getAttribute('aria-label')).toBe('A1, triple palabra TP, vacía')
})
