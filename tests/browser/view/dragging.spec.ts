import { boardMove, initialise, passMove, positionOf } from '../support/frames'
import { datedInput, pointOf } from '../support/pointers'
import { expect, INPUTS, openGame, test } from '../support/table'

const OFF_THE_BOARD = { x: 5, y: 5 }
const THEIR_TURN = initialise({ moves: [boardMove(0, 'H8', 'HELLO')] })

for (const { name, device, pointerOf } of INPUTS.filter(({ name }) => name !== 'pen')) {
  test.describe(`by ${name}`, () => {
    test.use(device)

    test('a rack tile lands on an empty square, swaps with a candidate, and is refused by a played tile', async ({
      page,
      view,
    }) => {
      await openGame(page)
      const pointer = await pointerOf(page)
      await pointer.drag(view.rackTile('C'), view.square('A1'))
      await view.expectDraft('ATSER_', { A1: 'C' })
      await pointer.drag(view.rackTile('T'), view.square('A1'))
      await view.expectDraft('CASER_', { A1: 'T' })
      await pointer.drag(view.rackTile('S'), view.square('H8'))
      await view.expectDraft('CASER_', { A1: 'T' })
      await pointer.drag(view.rackTile('S'), OFF_THE_BOARD)
      await view.expectDraft('CASER_', { A1: 'T' })
      expect(await view.board()).toEqual({ H8: 'H', I8: 'E', J8: 'L', K8: 'L', L8: 'O' })
    })

    test('a candidate moves to an empty square, and swaps with another', async ({ page, view }) => {
      await openGame(page)
      const pointer = await pointerOf(page)
      await pointer.drag(view.rackTile('C'), view.square('B2'))
      await pointer.drag(view.rackTile('A'), view.square('C2'))
      await pointer.drag(view.square('B2'), view.square('O15'))
      await view.expectDraft('TSER_', { C2: 'A', O15: 'C' })
      await pointer.drag(view.square('O15'), view.square('C2'))
      await view.expectDraft('TSER_', { C2: 'C', O15: 'A' })
    })

    test('a candidate goes back to the rack from a played tile, from off the board and from the rack', async ({
      page,
      view,
    }) => {
      await openGame(page)
      const pointer = await pointerOf(page)
      for (const [target, rack] of [
        [view.square('I8'), 'CATSER_'],
        [OFF_THE_BOARD, 'CATSER_'],
        [view.rackTile('S'), 'ATSCER_'],
      ]) {
        await pointer.drag(view.rackTile('C'), view.square('D4'))
        await view.expectDraft('ATSER_', { D4: 'C' })
        await pointer.drag(view.square('D4'), target)
        await view.expectDraft(rack)
      }
    })

    test('a played tile cannot be picked up, nor can one that the server has just accepted', async ({ page, view }) => {
      const server = await openGame(page)
      const pointer = await pointerOf(page)
      await pointer.drag(view.rackTile('S'), view.square('M8'))
      await pointer.tap(view.part('submit'))
      expect(await server.next('boardMove')).toEqual([{ pos: positionOf('M8'), tile: { letter: 'S', value: 1 } }])
      server.reply('boardMoveSuccess', { rack: initialise({ rack: 'ZCATER_' }).payload.rack })
      await view.expectDraft('CATER_Z')
      for (const square of ['H8', 'M8']) {
        await pointer.carry(view.square(square), view.square('A1'))
        await expect(view.part('dragged-tile')).toHaveCount(0)
        await pointer.up()
      }
      await view.expectDraft('CATER_Z')
      expect(await view.board()).toMatchObject({ H8: 'H', M8: 'S' })
    })

    test('the tile follows the pointer, and the square under it is marked', async ({ page, view }) => {
      await openGame(page)
      const pointer = await pointerOf(page)
      for (const [letter, square] of [
        ['R', 'C3'],
        ['A', 'N13'],
      ]) {
        await pointer.carry(view.rackTile(letter), view.square(square))
        await expect(view.part('dragged-tile')).toHaveAttribute('data-letter', letter)
        for (const part of ['dragged-tile', 'drop-target']) await expectOver(view.part(part), view.square(square))
        await pointer.up()
        await expect(view.part('dragged-tile')).toHaveCount(0)
      }
      await view.expectDraft('CTSE_', { C3: 'R', N13: 'A' })
    })

    test('a press is a tap up to 10 px, and a drag past that', async ({ page, view }) => {
      await openGame(page)
      const pointer = await pointerOf(page)
      const { x, y } = await pointOf(view.rackTile('_'))
      await pointer.down({ x, y })
      await pointer.move({ x, y: y - 9 })
      await pointer.up()
      await view.pick('Q')
      await pointer.down({ x, y })
      await pointer.move({ x, y: y - 12 })
      await expect(view.part('dragged-tile')).toBeVisible()
      await pointer.up()
      await expect(view.part('dragged-tile')).toHaveCount(0)
      await expect(view.part('blank-picker')).toHaveCount(0)
    })

    test('a blank asks for its letter as it lands, and again when tapped', async ({ page, view }) => {
      const server = await openGame(page)
      const pointer = await pointerOf(page)
      await pointer.drag(view.rackTile('_'), view.square('M8'))
      await expect(view.part('blank-picker').locator('[data-letter]')).toHaveCount(26)
      await pointer.tap(view.part('blank-picker').locator('[data-letter=Z]'))
      await view.expectDraft('CATSER', { M8: 'z' })
      await pointer.tap(view.square('M8'))
      await pointer.tap(view.part('blank-picker').locator('[data-letter=S]'))
      await pointer.drag(view.square('M8'), view.square('M9'))
      await view.expectDraft('CATSER', { M9: 's' })
      await pointer.tap(view.part('submit'))
      expect(await server.next('boardMove')).toEqual([{ pos: positionOf('M9'), tile: { letter: 'S', value: 0 } }])
    })

    test('a tap picks a rack tile, the next lays it, and a third takes it back', async ({ page, view }) => {
      await openGame(page)
      const pointer = await pointerOf(page)
      await pointer.tap(view.rackTile('T'))
      await expect(view.rackTile('T')).toHaveAttribute('aria-pressed', 'true')
      await pointer.tap(view.square('E5'))
      await view.expectDraft('CASER_', { E5: 'T' })
      const afterPause = await datedInput(page, name)
      await afterPause.tap(view.square('E5'))
      await view.expectDraft('CATSER_')
    })

    test('off turn the rack can be arranged, with the others making room, but no tile can be laid', async ({
      page,
      view,
    }) => {
      await openGame(page, { frame: THEIR_TURN })
      const pointer = await pointerOf(page)
      const firstSlot = await pointOf(view.rackTile('C'))
      await pointer.carry(view.rackTile('C'), view.rackTile('S'))
      await expectOver(view.rackTile('A'), firstSlot)
      await pointer.up()
      await view.expectDraft('ATSCER_')
      await pointer.drag(view.rackTile('A'), view.square('A1'))
      await view.expectDraft('ATSCER_')
    })

    test("an opponent's move during a drag does not disturb it", async ({ page, view }) => {
      const server = await openGame(page, { frame: THEIR_TURN })
      const pointer = await pointerOf(page)
      await pointer.carry(view.rackTile('T'), view.square('B2'))
      server.send(passMove(1))
      await expect(view.part('pass')).toBeEnabled()
      await pointer.up()
      await view.expectDraft('CASER_', { B2: 'T' })
    })
  })
}

test.describe('by pen', () => {
  const { device, pointerOf } = INPUTS.find(({ name }) => name === 'pen')
  test.use(device)

  test('a tile is dragged, swapped, taken back and tapped into place', async ({ page, view }) => {
    await openGame(page)
    const pen = await pointerOf(page)
    await pen.carry(view.rackTile('C'), view.square('A1'))
    for (const part of ['dragged-tile', 'drop-target']) await expectOver(view.part(part), view.square('A1'))
    await pen.up()
    await pen.drag(view.rackTile('T'), view.square('A1'))
    await view.expectDraft('CASER_', { A1: 'T' })
    await pen.drag(view.square('A1'), OFF_THE_BOARD)
    await pen.tap(view.rackTile('_'))
    await pen.tap(view.part('blank-picker').locator('[data-letter=Z]'))
    await pen.tap(view.square('E5'))
    await view.expectDraft('CATSER', { E5: 'z' })
  })
})

async function expectOver(locator, target) {
  const { x, y } = await pointOf(target)
  const distance = async () => pointOf(locator).then((point) => Math.hypot(point.x - x, point.y - y))
  await expect.poll(distance).toBeLessThan(2)
}
