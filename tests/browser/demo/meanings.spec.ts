import { expect, test } from '../support/table'

test('a game on this device gives meanings, and without the server says what is playable', async ({
  page,
  view,
  pageErrors,
}) => {
  async function lookUp(word) {
    await view.part('look-up').fill(word)
    await view.part('look-up').press('Enter')
  }
  await page.goto('/local?language=en&seats=human,bot')
  await lookUp('cat')
  await expect(view.part('word-card')).toContainText('feline')

  pageErrors.expected = /ERR_FAILED/
  await page.route('**/api/meanings?*', (route) => route.abort())
  await lookUp('dog')
  await expect(view.part('definition')).toHaveText([/cat\s+Playable/i, /dog\s+Playable/i])
  await expect(view.part('word-card').last()).toBeEmpty()
})

test('the route for meanings refuses a word past the limit', async ({ request }) => {
  const response = await request.get('/api/meanings', { params: { language: 'en', word: 'a'.repeat(101) } })
  expect([response.status(), (await response.json()).message]).toEqual([400, 'word must have at most 100 characters.'])
})
