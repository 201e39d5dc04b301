export default {
  rules: 'Rules',
  standardBoardRule: 'The standard board, with a bonus of {count} for playing seven tiles.',
  ownBoardRule: 'A board of its own, with a bonus of {count} for playing seven tiles.',
  exchangeRule: {
    one: 'An exchange needs at least {count} tile in the bag.',
    other: 'An exchange needs at least {count} tiles in the bag.',
  },
  passesRule: 'The game ends when everyone has passed twice in a row.',
  scorelessRule: 'The game ends after three rounds with no points: six turns, for two players.',
  transferRule: 'Whoever goes out gains the points of the others’ tiles, and they lose them.',
  doubleRule: 'Whoever goes out gains twice the points of the others’ tiles, and they lose nothing.',
}
