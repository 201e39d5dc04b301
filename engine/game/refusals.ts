import type { Language } from '../../core/languages/languages'
import { Refusal, type RefusalCode } from '../rules/refusal'

/** `{}` stands for a refusal's details. */
const SENTENCES: Record<Language, Record<RefusalCode, string>> = {
  en: {
    malformed: 'That move could not be read ({}).',
    notAPlayer: 'Only a player in this game can move.',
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
    tooManyMoves: 'This game is too long for more exchanges. Play a word or pass.',
  },
  es: {
    malformed: 'No se ha podido leer la jugada ({}).',
    notAPlayer: 'Solo pueden jugar los jugadores de esta partida.',
    gameOver: 'La partida ha terminado.',
    resigned: 'Has abandonado esta partida.',
    notYourTurn: 'No es tu turno.',
    unknownLetter: '{} no es una letra de esta partida.',
    notOnRack: 'No tienes todas esas fichas en el atril.',
    unassignedBlank: 'Elige una letra para el comodín de {}.',
    noTiles: 'Coloca al menos una ficha.',
    taken: 'Ya hay una ficha en {}.',
    offCentre: 'La primera palabra debe cubrir la casilla central.',
    outOfLine: 'Coloca las fichas en una sola línea, sin huecos.',
    unconnected: 'Tu palabra debe unirse a las fichas del tablero.',
    splitDigraph: 'Estas fichas no pueden ir juntas, porque el dígrafo tiene su propia ficha: {}.',
    unknownWords: 'No está en la lista de palabras: {}.',
    emptyBag: 'No puedes cambiar fichas con la bolsa vacía.',
    tooManyMoves: 'La partida es demasiado larga para más cambios. Juega una palabra o pasa.',
  },
  fr: {
    malformed: 'Ce coup est illisible ({}).',
    notAPlayer: 'Seuls les joueurs de cette partie peuvent jouer.',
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
    tooManyMoves: 'La partie est trop longue pour un nouvel échange. Jouez un mot ou passez.',
  },
}

/** A refusal in a player's words. The referee's own are the real server's, which a room must keep. */
export function refusalIn(language: Language, code: RefusalCode, details: readonly string[] = []): Refusal {
  return new Refusal(SENTENCES[language][code].split('{}').join(details.join(', ')), code, details)
}
