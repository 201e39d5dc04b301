import type en from '../en/positionErrors'

export default {
  board: 'El tablero: {cause}',
  racks: 'Los atriles: {cause}',
  scores: 'Las puntuaciones: {cause}',
  scorelessTurns: 'Los turnos sin puntos: {cause}',
  options: 'Las opciones: {cause}',
  notAPosition:
    'Esto no es una posición. Un CGP es una línea: el tablero, los atriles, las puntuaciones y los turnos sin puntos.',
  tooLong: 'Una posición tiene como máximo {most} caracteres.',
  missing: 'falta este campo.',
  rowCount: 'debe haber {size} filas, no {count}.',
  rowLength: 'la fila {row} debe tener {size} casillas, no {count}.',
  notATile: '{text} no es una ficha.',
  notInSet: 'el juego de fichas no tiene {letter}.',
  tooManyOfTile: 'así hay {count} de {letter}, y el juego de fichas tiene {most}.',
  rackCount: 'debe haber de 2 a {most}, separados por /, no {count}.',
  longRack: '{text} son más de {most} fichas.',
  scoreCount: 'debe haber {racks}, una por atril, no {count}.',
  notAScore: '{text} no es una puntuación.',
  notACount: '{text} no es un número de turnos.',
  unknownSet: '{text} no es un juego de fichas que tengamos.',
} satisfies typeof en
