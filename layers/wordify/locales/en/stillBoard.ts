export default {
  stillBoard: { one: 'Scrabble board with {count} tile', other: 'Scrabble board with {count} tiles' },
}
