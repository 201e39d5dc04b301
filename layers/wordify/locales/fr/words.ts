import type en from '../en/words'

export default {
  wordFinder: 'Recherche de mots',
  finderLetters: 'Lettres',
  finderLettersHelp: '? est un joker',
  finderPattern: 'Motif',
  finderPatternHelp: '? vaut une lettre, * une suite, [JQX] l’une d’elles',
  finderIntro: 'Tapez des lettres pour voir ce qu’elles forment, un motif comme QU*Z, ou les deux.',
  finderSearching: 'Recherche…',
  finderNone: 'Aucun mot.',
  finderCount: { one: '{total} mot.', other: '{total} mots.' },
  finderCutOff: 'Les {shown} premiers mots sur {total}.',
  finderChoose: 'Choisissez un mot pour voir ses rallonges.',
  finderUnknownLetter: '{field} : il n’y a pas de lettre « {letter} ».',
  finderTooLong: '{field} : la limite est de {limit} lettres.',
  finderFailed: 'Impossible de charger les mots.',
  showMore: 'Afficher plus',
  finderRetry: 'Réessayer',
  hooksBefore: 'Devant :',
  hooksAfter: 'Derrière :',
  noHooks: 'rien',
} satisfies typeof en
