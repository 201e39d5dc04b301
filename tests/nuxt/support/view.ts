import { within } from '@testing-library/dom'
import userEvent from '@testing-library/user-event'
import { expect, vi } from 'vitest'
import { wait } from './fakeServer'

export const textOf = (element) => element?.textContent.replace(/\s+/g, ' ').trim()

/**
 * Reads and works what is inside `scope` through its public hooks. A target is an element, or a part's name.
 * Every action resolves once the view has caught up, so what follows it needs no polling.
 */
export function viewOf(scope = document.body) {
  const user = userEvent.setup({ delay: null, pointerEventsCheck: 0, skipHover: true })
  const all = (selector, parent = scope) => [...parent.querySelectorAll(selector)]
  const parts = (name, parent) => all(`[data-part="${name}"]`, parent)
  const part = (name, parent) => parts(name, parent)[0] ?? null
  const square = (name) => scope.querySelector(`[data-square="${name}"]`)
  const rackTiles = () => all('[data-part=rack] [data-part=tile]')
  const keyOf = ({ dataset }) => ('blank' in dataset ? '_' : dataset.letter)

  /** Square to letter. A blank is in lower case, or `_` with no letter. */
  const tilesOn = (selector) =>
    Object.fromEntries(
      all(selector, part('board')).map(({ dataset, parentElement }) => [
        parentElement.dataset.square,
        'blank' in dataset ? dataset.letter.toLowerCase() || '_' : dataset.letter,
      ]),
    )

  async function click(target) {
    const element = typeof target === 'string' ? part(target) : target
    if (!element) throw new Error(`There is no ${target} to click`)
    await user.click(element)
    await wait()
  }

  /** In user-event's notation: `cat{Enter}`, `{Shift>}A{/Shift}`. */
  async function keys(text) {
    await user.keyboard(text)
    await wait()
  }

  async function fill(line) {
    await user.clear(part('chat-input'))
    await user.paste(line)
    await wait()
  }

  const view = {
    user,
    all,
    part,
    parts,
    square,
    click,
    keys,
    fill,
    text: (name, parent) => textOf(part(name, parent)),
    texts: (name, parent) => parts(name, parent).map(textOf),
    /** The button whose label or text is `name`, a string or a pattern. */
    button: (name, parent = scope) =>
      all('button', parent).find((button) => {
        const label = button.getAttribute('aria-label') ?? textOf(button)
        return name instanceof RegExp ? name.test(label) : label === name
      }),
    /** Testing Library's queries. Those by role are slow over a whole game. */
    within: (element = scope) => within(element),
    rack: () => rackTiles().map(keyOf),
    rackTile: (letter) => rackTiles().find((tile) => keyOf(tile) === letter),
    board: () => tilesOn('[data-part=tile]:not([data-candidate])'),
    lastMove: () => tilesOn('[data-last-move]'),
    pick: (letter) => click(part('blank-picker').querySelector(`[data-letter="${letter}"]`)),
    /** Waits for the review's code too. */
    openReview: () =>
      click('open-review')
        .then(vi.dynamicImportSettled)
        .then(() => wait()),
    chooseInMenu: (name) => click('open-more').then(() => click(name)),
    showMove: (index) => click(parts('move-score')[index]),
    type: (from, letters) => click(square(from)).then(() => keys(letters)),
    /** Taps a rack tile, then a square. */
    lay: (letter, name) => click(view.rackTile(letter)).then(() => click(square(name))),
    say: (line) => fill(line).then(() => keys('{Enter}')),
    /** The whole draft: the rack in order, and the candidates. */
    expectDraft: (letters, candidates = {}) =>
      expect({ rack: view.rack(), candidates: tilesOn('[data-candidate]') }).toEqual({
        rack: [...letters],
        candidates,
      }),
  }
  return view
}
