import type { RefusalCode } from '../../../rules/refusal'

export const REFUSALS: Record<RefusalCode, string> = {
  malformed: 'Ce coup est illisible ({}).',
  notAPlayer: 'Seuls les joueurs de cette partie peuvent jouer.',
  staleMove: 'La partie a avancé depuis ce coup.',
  gameOver: 'La partie est terminée.',
  resigned: 'Vous avez abandonné cette partie.',
  notYourTurn: 'Ce n’est pas votre tour.',
  unknownLetter: '{} n’est pas une lettre de cette partie.',
  notOnRack: 'Ces lettres ne sont pas toutes sur votre chevalet.',
  unassignedBlank: 'Choisissez une lettre pour le joker en {}.',
  noTiles: 'Placez au moins une lettre.',
  taken: 'Il y a déjà une lettre en {}.',
  offCentre: 'Le premier mot doit couvrir la case centrale.',
  outOfLine: 'Placez vos lettres sur une seule ligne, sans trou.',
  unconnected: 'Votre mot doit toucher les lettres du plateau.',
  splitDigraph: 'Ces lettres ne peuvent pas se suivre, car la paire a son propre jeton\u00a0: {}.',
  unknownWords: 'Absent de la liste de mots\u00a0: {}.',
  emptyBag: 'Vous ne pouvez pas échanger quand le sac est vide.',
  bagTooSmall: 'Cet échange demande au moins {} lettres dans le sac.',
  tooManyMoves: 'La partie est trop longue pour un nouvel échange. Jouez un mot ou passez.',
}
