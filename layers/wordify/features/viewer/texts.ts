const en = {
  viewer: 'Scrabble game record',
  badRecord: 'This game record cannot be opened.',
  startOfGame: 'Start of the game',
  turnPosition: 'Turn {number} of {total}',
  rackOf: '{name}’s rack',
  partialRack: 'Only part of this rack was recorded.',
  unknownRack: 'This rack was not recorded.',
  unknownTiles: 'This tile set is not known, so there are no values, bag or unseen tiles to show.',
  unfinished: 'The record stops here.',
  holds: '{name} holds {letters}.',
  exchangedThese: '{name} exchanged {letters}',
  exchangedCount: { one: '{name} exchanged {count} tile', other: '{name} exchanged {count} tiles' },
  challengedOffRow: '{letters} challenged off',
  challengeBonusRow: 'Challenge bonus',
  timePenaltyRow: 'Time penalty',
  endBonusRow: 'Went out {letters}',
  endPenaltyRow: 'Tiles left {letters}',
}

export type ViewerKey = keyof typeof en

const es: typeof en = {
  viewer: 'Registro de una partida de Scrabble',
  badRecord: 'No se puede abrir este registro.',
  startOfGame: 'Inicio de la partida',
  turnPosition: 'Turno {number} de {total}',
  rackOf: 'Atril de {name}',
  partialRack: 'Solo se anotó una parte de este atril.',
  unknownRack: 'Este atril no se anotó.',
  unknownTiles: 'No se conoce este juego de fichas, así que no se muestran valores, bolsa ni fichas no vistas.',
  unfinished: 'El registro termina aquí.',
  holds: '{name} tiene {letters}.',
  exchangedThese: '{name} cambió {letters}',
  exchangedCount: { one: '{name} cambió {count} ficha', other: '{name} cambió {count} fichas' },
  challengedOffRow: '{letters} retirada tras impugnación',
  challengeBonusRow: 'Bonificación por impugnación',
  timePenaltyRow: 'Penalización por tiempo',
  endBonusRow: 'Terminó sus fichas {letters}',
  endPenaltyRow: 'Fichas restantes {letters}',
}

const fr: typeof en = {
  viewer: 'Feuille d’une partie de Scrabble',
  badRecord: 'Impossible d’ouvrir cette partie.',
  startOfGame: 'Début de la partie',
  turnPosition: 'Tour {number} sur {total}',
  rackOf: 'Chevalet de {name}',
  partialRack: 'Seule une partie de ce tirage a été notée.',
  unknownRack: 'Ce tirage n’a pas été noté.',
  unknownTiles: 'Ce jeu de lettres est inconnu : ni les valeurs, ni le sac, ni le reliquat ne sont affichés.',
  unfinished: 'La feuille s’arrête ici.',
  holds: '{name} a {letters}.',
  exchangedThese: '{name} a échangé {letters}',
  exchangedCount: { one: '{name} a échangé {count} lettre', other: '{name} a échangé {count} lettres' },
  challengedOffRow: '{letters} retiré après contestation',
  challengeBonusRow: 'Bonus de contestation',
  timePenaltyRow: 'Pénalité de temps',
  endBonusRow: 'A fini {letters}',
  endPenaltyRow: 'Lettres restantes {letters}',
}

export const VIEWER_TEXTS = { en, es, fr }
