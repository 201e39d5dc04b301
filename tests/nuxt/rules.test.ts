import { expect, it } from 'vitest'
import { TOURNAMENT_RULES } from 'wordify-ui/core'
import WordifyGame from '../../layers/wordify/components/WordifyGame.vue'
import { openingState, tilesOf } from '../fixtures/client'
import { mount, textOf } from './support/table'

const dialogText = (view) => textOf(view.all('[role=dialog]')[0])

async function open(state, options) {
  const initialState = openingState({ rack: tilesOf('C A T S E R N'), ...state })
  return (await mount(WordifyGame, { initialState, onMove() {}, ...options })).view
}

it("adds the state's own bonus for seven tiles", async () => {
  const view = await open({ rules: { bingoBonus: 35 } })
  await view.type('H8', 'canters')
  expect(view.text('potential-score')).toBe('55')
})

it.each([
  [7, false],
  [6, true],
])('with %i in the bag of a tournament game, Exchange is greyed out: %s', async (tilesRemaining, isGreyed) => {
  expect((await open({ rules: TOURNAMENT_RULES, tilesRemaining })).part('exchange').disabled).toBe(isGreyed)
})

it.each([
  [{}, true],
  [null, false],
])('with the rules %j, an exchange of more than the bag holds is held back: %s', async (rules, isHeld) => {
  const view = await open({ rules, tilesRemaining: 1 })
  await view.click('exchange')
  await view.keys('ca')
  expect(view.part('confirm').disabled).toBe(isHeld)
})

it.each(['pass', 'exchange'])('warns that this %s is the sixth scoreless turn', async (part) => {
  const moveHistory = Array(5).fill({ type: 'exchange', count: 3 })
  const view = await open({ rules: TOURNAMENT_RULES, moveHistory })
  expect(view.text('move')).toContain('Exchanged 3 tiles')
  await view.click(part)
  expect(dialogText(view)).toContain(`This ${part} ends the game.`)
})

it("takes a tile set's name", async () => {
  const view = await open({ rack: tilesOf('_') }, { tileSet: 'German' })
  await view.click(view.rackTile('_'))
  expect(view.all('[data-letter]', view.part('blank-picker')).slice(0, 3).map(textOf)).toEqual(['A', 'Ä', 'B'])
})
