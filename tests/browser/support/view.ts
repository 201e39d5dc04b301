import { expect } from '@playwright/test'

export const button = (scope, name) => scope.getByRole('button', { name, exact: true })

/** Reads a game through its public hooks. `scope` is a page, a frame or one game's container. */
export function viewOf(scope) {
  const part = (name) => scope.locator(`[data-part="${name}"]`)
  const square = (name) => scope.locator(`[data-square="${name}"]`)
  const rackTiles = part('rack').locator('[data-part=tile]')

  /** Square to letter. A blank is in lower case, or `_` with no letter. */
  const tilesOn = (selector) =>
    part('board')
      .locator(selector)
      .evaluateAll((tiles) =>
        Object.fromEntries(
          tiles.map(({ dataset, parentElement }) => [
            parentElement.dataset.square,
            'blank' in dataset ? dataset.letter.toLowerCase() || '_' : dataset.letter,
          ]),
        ),
      )
  const rack = () =>
    rackTiles.evaluateAll((tiles) => tiles.map(({ dataset }) => ('blank' in dataset ? '_' : dataset.letter)))

  /** A desktop's panels are always in view. */
  async function openPanel(name) {
    if (await part(`open-${name}`).isVisible()) await part(`open-${name}`).click()
  }

  return {
    openPanel,
    async showMove(index) {
      await openPanel('history')
      await part('move-score').nth(index).click()
      await expect(part('back-to-game')).toBeVisible()
    },
    async chooseInMenu(name) {
      await part('open-more').click()
      await part(name).click()
    },
    part,
    square,
    rackTiles,
    rack,
    rackTile: (letter) =>
      part('rack')
        .locator(letter === '_' ? '[data-blank]' : `[data-letter="${letter}"]:not([data-blank])`)
        .first(),
    board: () => tilesOn('[data-part=tile]:not([data-candidate])'),
    lastMove: () => tilesOn('[data-last-move]'),
    pick: (letter) => part('blank-picker').locator(`[data-letter="${letter}"]`).click(),
    async type(from, letters) {
      await square(from).click()
      await part('board').page().keyboard.type(letters)
    },
    /** Waits for the player's turn. */
    async pass() {
      await expect(part('pass')).toBeEnabled()
      await part('pass').click()
      await part('confirm').click()
    },
    async say(line) {
      await part('chat-input').fill(line)
      await part('chat-input').press('Enter')
    },
    /** Shuffles, and returns how long each tile's animation lasts. */
    shuffleAnimations: () =>
      part('shuffle').evaluate(async (button) => {
        await button.click()
        return document.getAnimations().map(({ effect }) => effect.getTiming().duration)
      }),
    /** The whole draft: the rack in order, and the candidates. */
    expectDraft: (letters, candidates = {}) =>
      expect
        .poll(async () => ({ rack: await rack(), candidates: await tilesOn('[data-candidate]') }))
        .toEqual({ rack: [...letters], candidates }),
  }
}
