import { wordAt } from '../../fixtures/practice'
import { expectAccessible, HOST } from '../support/axe'
import { openClubGame } from '../support/clubGame'
import { DESKTOP, expect, PHONE, test } from '../support/table'

const RACKS = 'CATSERN' + 'DOGZXQE'

test.describe('by touch', () => {
  test.use({ ...PHONE, reducedMotion: 'reduce' })

  test('a phony is challenged off, after a question', async ({ page, view }) => {
    const { clock, others } = await openClubGame(page, { bag: `${RACKS}AEIOULNRST`, host: HOST })
    const [south] = others
    await view.pass()
    await expect(view.part('pass')).toBeDisabled()
    clock.time += 90_000
    await south.request('boardMove', wordAt('H8', 'across', 'ZXQ'))
    await expect(view.part('clock').first()).toHaveAttribute('data-running')
    await expect(view.part('clock').last()).toHaveText('25:00')
    await expect(view.part('challenge')).toBeEnabled()
    await expectAccessible(page, 'a play that is open to challenge', 'html', ['[data-part=board]'])

    await view.part('challenge').tap()
    await expect(page.getByRole('dialog')).toContainText(/Challenge ZXQ\?.*south gains 5 points/)
    await expectAccessible(page, 'the question', '[role=dialog]')
    await view.part('confirm').tap()
    await expect(page.getByText('ZXQ is not a word, so south’s play came off').first()).toBeVisible()
    expect(await view.board()).toEqual({})
    await expect(view.part('player-score')).toHaveText(['0', '0'])
    await expect(view.part('challenge')).toBeHidden()
    await expect(view.part('pass')).toBeEnabled()
  })

  test('the result waits for the answer to a play that went out', async ({ page, view }) => {
    const [south] = (await openClubGame(page, { bag: 'DOGZXQE' + 'CATSERN' })).others
    await view.pass()
    await expect(view.part('pass')).toBeDisabled()
    await south.request('boardMove', wordAt('H8', 'across', 'CANTERS'))
    await expect(view.part('challenge')).toBeVisible()
    await expect(view.part('result')).toBeHidden()
    // Away from the button that will take its place, as a second press on one spot is ignored.
    await view.part('accept').tap({ position: { x: 5, y: 5 } })
    await view.part('confirm').tap()
    await expect(view.part('result')).toContainText('south')
  })
})

test.describe('by keyboard', () => {
  test.use(DESKTOP)

  test('a phony comes back in the order of its rack, and a wrong challenge costs the turn', async ({ page, view }) => {
    const [south] = (await openClubGame(page, { bag: `${RACKS}AEIOULNRST`, rules: { challenge: 'double' } })).others
    await view.part('sort').press('Enter')
    await view.type('H8', 'tcs')
    await page.keyboard.press('Enter')
    await expect.poll(view.board).toEqual({ H8: 'T', I8: 'C', J8: 'S' })
    await south.request('challengeMove')
    await view.expectDraft('ACENRST')

    await south.request('boardMove', wordAt('H8', 'across', 'DOG'))
    await expect(view.part('challenge')).toBeEnabled()
    await page.keyboard.press('3')
    await expect(page.getByRole('button', { name: 'Cancel' })).toBeFocused()
    await page.keyboard.press('Tab')
    await page.keyboard.press('Enter')
    await expect(view.part('move').last()).toContainText('Lost a challenge')
    await expect(view.part('pass')).toBeDisabled()
    expect(await view.board()).toEqual({ H8: 'D', I8: 'O', J8: 'G' })
  })
})
