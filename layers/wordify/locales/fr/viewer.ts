import type en from '../en/viewer'

export default {
  viewer: 'Feuille d’une partie de Scrabble',
  badRecord: 'Impossible d’ouvrir cette partie.',
  startOfGame: 'Début de la partie',
  turnPosition: 'Tour {number} sur {total}',
  rackOf: 'Chevalet de {name}',
  partialRack: 'Seule une partie de ce tirage a été notée.',
  unknownRack: 'Ce tirage n’a pas été noté.',
  unknownTiles: 'Ce jeu de lettres est inconnu : ni les valeurs, ni le sac, ni le reliquat ne sont affichés.',
  wrongTotal: 'La feuille donne un total de {total}, mais ce score mène à {expected}.',
  unfinished: 'La feuille s’arrête ici.',
  holds: '{name} a {letters}.',
  exchangedThese: '{name} a échangé {letters}',
  exchangedCount: { one: '{name} a échangé {count} lettre', other: '{name} a échangé {count} lettres' },
  endBonusRow: 'A fini {letters}',
  endPenaltyRow: 'Lettres restantes {letters}',
} satisfies typeof en
