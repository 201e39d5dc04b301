// `BUILT=1 npm test` tests what was last built. CI sets it, having built each thing between its quicker checks.
import concurrently from 'concurrently'

if (!process.env.BUILT) {
  await concurrently(['npm run build && nuxt build', 'node scripts/install-chromium.mjs'], { group: true }).result
}
