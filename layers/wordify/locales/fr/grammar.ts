import type { Grammar } from '../textSet'

export default {
  pluralOf: (count) => (Math.abs(count) < 2 ? 'one' : 'other'),
  // Narrow French is a bare "-5 min".
  agoStyle: 'short',
} satisfies Grammar
