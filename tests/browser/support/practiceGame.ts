import { expect } from '@playwright/test'
import { EMPTY_BOARD, withPlacements } from '../../../core/game/board'
import { HOUSE_RULES } from '../../../core/game/rules'
import { chooseMove } from '../../../engine/computer/strategy'
import { lexiconOf } from '../../fixtures/practice'
import { squareOf } from './frames'

export async function createGame(request, seats = ['human', 'human'], language = 'en', rules = undefined) {
  return (await request.post('/api/games', { data: { language, seats, rules } })).json()
}

/** The game as the server would render it for the seat that `page` shows. */
export async function stateOf(page) {
  return (await (await page.request.get(page.url().replace('/games/', '/api/games/'))).json()).state
}

/** A good play as squares and letters, in reading order. It is empty when there is only a pass. */
export function goodPlay({ rack, placedTiles }, language = 'en') {
  const board = withPlacements(
    EMPTY_BOARD,
    placedTiles.map(({ position, tile }) => ({ pos: position, tile })),
  )
  const situation = {
    rules: HOUSE_RULES,
    board,
    rack,
    exchangeable: 0,
    isBagEmpty: false,
    players: 2,
    scorelessTurns: 0,
  }
  const move = chooseMove(situation, 'strong', lexiconOf(language), () => 0)
  return (move.placements ?? [])
    .toSorted((a, b) => a.pos.y - b.pos.y || a.pos.x - b.pos.x)
    .map(({ pos, tile }) => ({
      pos,
      square: squareOf(pos),
      letter: tile.letter ?? tile.assigned,
      isBlank: tile.type === 'blank',
    }))
}

export function byDragging(view, pointer) {
  return async (play) => {
    for (const { square, letter, isBlank } of play) {
      await pointer.drag(view.rackTile(isBlank ? '_' : letter), view.square(square))
      if (!isBlank) continue
      await pointer.tap(view.part('blank-picker').locator(`[data-letter="${letter}"]`))
      // The next tile may lie under that letter, where a press so soon is taken for a slip unless a key comes between.
      await view.part('board').page().keyboard.press('Shift')
    }
    for (const name of play.length ? ['submit'] : ['pass', 'confirm']) await pointer.tap(view.part(name))
  }
}

export function byKeys(page) {
  const press = (key) => page.keyboard.press(key)
  async function tabTo(selector) {
    while (!(await page.evaluate((wanted) => document.activeElement.matches(wanted), selector))) await press('Tab')
  }

  return async (play) => {
    if (!play.length) {
      await tabTo('[data-part=pass]')
      await press('Enter')
      await expect(page.locator('[data-part=confirm]')).toBeFocused()
      // Enter again so soon would be taken for a slip.
      return press('Space')
    }
    const [first, second] = play.map(({ pos }) => pos)
    await tabTo('[data-square]')
    const route = ['Home', 'PageUp', ...Array(first.x - 1).fill('ArrowRight'), ...Array(first.y - 1).fill('ArrowDown')]
    for (const key of [...route, 'Space', ...(second?.x === first.x ? ['Space'] : [])]) await press(key)
    for (const { letter, isBlank } of play) await press(isBlank ? `Shift+${letter}` : letter.toLowerCase())
    await press('Enter')
  }
}

/** Takes the page's turn with `act`, once it has come. False if the game has ended instead. */
export async function takeTurn(page, act, language) {
  await expect(page.locator('[data-part=pass]:enabled, [data-part=result]')).toBeVisible()
  const state = await stateOf(page)
  if (state.gameEnded) return false
  await act(goodPlay(state, language))
  await expect(page.locator('[data-part=move]').nth(state.moveHistory.length)).toBeAttached()
  return true
}
