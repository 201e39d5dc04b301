import type en from '../en/stillBoard'

export default {
  stillBoard: { one: 'Plateau de Scrabble avec {count} lettre', other: 'Plateau de Scrabble avec {count} lettres' },
} satisfies typeof en
