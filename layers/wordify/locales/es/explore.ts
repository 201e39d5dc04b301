import type en from '../en/explore'

export default {
  explore: 'Explorar',
  exploreLoading: 'Cargando el tablero de estudio…',
  exploreUnavailable: 'No se ha podido cargar el tablero de estudio. Comprueba tu conexión y recarga la página.',
} satisfies typeof en
