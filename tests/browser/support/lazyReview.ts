import { expect } from '@playwright/test'

/** A hook that only the review's code holds. */
const REVIEW_HOOK = 'costly-turn'
const STUDY_HOOK = 'rack-input'

/** Opens a finished game that has an adviser, and holds that the review and the study are fetched only when asked for. */
export async function expectLazyReview(page, view, address) {
  const requested = []
  page.on('request', (request) => /\.(js|ts|vue)\b/.test(request.url()) && requested.push(request.url()))
  // Fetched afresh, as the browser keeps no body of a prefetch.
  const hasFetched = (hook) =>
    page.evaluate(
      async ([urls, hook]) => {
        const scripts = await Promise.all(urls.map(async (url) => (await fetch(url)).text()))
        return scripts.some((script) => script.includes(hook))
      },
      [[...new Set(requested)].filter((url) => !url.includes('worker')), hook],
    )

  await page.goto(address)
  await expect(view.part('open-review')).toBeVisible()
  expect(await hasFetched(REVIEW_HOOK)).toBe(false)
  await view.part('open-review').click()
  await expect(view.part('summary')).toHaveCount(2)
  expect(await hasFetched(REVIEW_HOOK)).toBe(true)
  expect(await hasFetched(STUDY_HOOK)).toBe(false)
  await view.part('explore').click()
  await expect(view.part('study')).toBeVisible()
  expect(await hasFetched(STUDY_HOOK)).toBe(true)
}
