export const STILL_BOARD_TEXTS = {
  en: { stillBoard: { one: 'Scrabble board with {count} tile', other: 'Scrabble board with {count} tiles' } },
  es: { stillBoard: { one: 'Tablero de Scrabble con {count} ficha', other: 'Tablero de Scrabble con {count} fichas' } },
  fr: {
    stillBoard: { one: 'Plateau de Scrabble avec {count} lettre', other: 'Plateau de Scrabble avec {count} lettres' },
  },
}
