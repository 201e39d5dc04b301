import type { RefusalCode } from '../../../rules/refusal'

export const REFUSALS: Record<RefusalCode, string> = {
  malformed: 'That move could not be read ({}).',
  notAPlayer: 'Only a player in this game can move.',
  staleMove: 'The game has moved on since you made that move.',
  gameOver: 'The game is over.',
  resigned: 'You have resigned from this game.',
  notYourTurn: 'It is not your turn.',
  unknownLetter: '{} is not a letter of this game.',
  notOnRack: 'Those tiles are not all on your rack.',
  unassignedBlank: 'Choose a letter for the blank on {}.',
  noTiles: 'Place at least one tile.',
  taken: 'There is already a tile on {}.',
  offCentre: 'The first word must cover the centre square.',
  outOfLine: 'Place your tiles in one line, with no gaps.',
  unconnected: 'Your word must join the tiles on the board.',
  splitDigraph: 'These tiles cannot lie side by side, as the pair has a tile of its own: {}.',
  unknownWords: 'Not in the word list: {}.',
  emptyBag: 'You cannot exchange when the bag is empty.',
  bagTooSmall: 'That exchange needs at least {} tiles in the bag.',
  tooManyMoves: 'This game is too long for more exchanges. Play a word or pass.',
}
