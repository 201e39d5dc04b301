import type en from '../en/viewer'

export default {
  viewer: 'Registro de una partida de Scrabble',
  badRecord: 'No se puede abrir este registro.',
  startOfGame: 'Inicio de la partida',
  turnPosition: 'Turno {number} de {total}',
  rackOf: 'Atril de {name}',
  partialRack: 'Solo se anotó una parte de este atril.',
  unknownRack: 'Este atril no se anotó.',
  unknownTiles: 'No se conoce este juego de fichas, así que no se muestran valores, bolsa ni fichas no vistas.',
  wrongTotal: 'El registro da un total de {total}, pero con estos puntos sería {expected}.',
  unfinished: 'El registro termina aquí.',
  holds: '{name} tiene {letters}.',
  exchangedThese: '{name} cambió {letters}',
  exchangedCount: { one: '{name} cambió {count} ficha', other: '{name} cambió {count} fichas' },
  endBonusRow: 'Terminó sus fichas {letters}',
  endPenaltyRow: 'Fichas restantes {letters}',
} satisfies typeof en
