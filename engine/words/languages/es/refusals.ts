import type { RefusalCode } from '../../../rules/refusal'

export const REFUSALS: Record<RefusalCode, string> = {
  malformed: 'No se ha podido leer la jugada ({}).',
  notAPlayer: 'Solo pueden jugar los jugadores de esta partida.',
  staleMove: 'La partida ha avanzado desde que hiciste esa jugada.',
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
  bagTooSmall: 'Para ese cambio debe haber al menos {} fichas en la bolsa.',
  tooManyMoves: 'La partida es demasiado larga para más cambios. Juega una palabra o pasa.',
}
