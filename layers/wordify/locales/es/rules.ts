import type en from '../en/rules'

export default {
  rules: 'Reglas',
  standardBoardRule: 'El tablero estándar, con un premio de {count} por jugar siete fichas.',
  ownBoardRule: 'Un tablero propio, con un premio de {count} por jugar siete fichas.',
  exchangeRule: {
    one: 'Para cambiar debe haber al menos {count} ficha en la bolsa.',
    other: 'Para cambiar debe haber al menos {count} fichas en la bolsa.',
  },
  passesRule: 'La partida termina cuando todos han pasado dos veces seguidas.',
  scorelessRule: 'La partida termina tras tres rondas sin puntos: seis turnos, con dos jugadores.',
  transferRule: 'Quien se queda sin fichas gana los puntos de las fichas de los demás, y ellos los pierden.',
  doubleRule:
    'Quien se queda sin fichas gana el doble de los puntos de las fichas de los demás, y ellos no pierden nada.',
} satisfies typeof en
