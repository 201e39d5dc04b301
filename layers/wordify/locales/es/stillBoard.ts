import type en from '../en/stillBoard'

export default {
  stillBoard: { one: 'Tablero de Scrabble con {count} ficha', other: 'Tablero de Scrabble con {count} fichas' },
} satisfies typeof en
