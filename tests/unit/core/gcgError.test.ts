import { expect, it } from 'vitest'
import { describeGcgError, GcgError } from '../../../lib/core'

it("takes a host's own sentence and a line", () => {
  const error = new GcgError('Not from our club.', 3)
  expect(error).toMatchObject({ message: 'Line 3: Not from our club.', line: 3, code: 'other' })
  expect(describeGcgError(error, 'fr')).toMatch(/^Ligne 3\s: Not from our club\.$/)
})
