import type { Grammar } from '../textSet'

export default {
  pluralOf: (count) => (Math.abs(count) === 1 ? 'one' : 'other'),
  agoStyle: 'narrow',
} satisfies Grammar
