import type { Language } from '#shared/games'

const ENGLISH = {
  yourTurn: 'Your turn',
  home: 'Back to the lobby',
  invite: 'Invite',
  linksHint: 'Whoever has a seat’s link plays in that seat.',
  player: 'Player',
  watch: 'Watch',
  copy: 'Copy',
  copied: 'Copied',
  open: 'Open',
  close: 'Close',
}

/** The demo's own words around a game, which follow the game's language. */
export const TABLE_TEXTS: Record<Language, typeof ENGLISH> = {
  en: ENGLISH,
  es: {
    yourTurn: 'Tu turno',
    home: 'Volver al inicio',
    invite: 'Invitar',
    linksHint: 'Quien tenga el enlace de un puesto juega en él.',
    player: 'Jugador',
    watch: 'Mirar',
    copy: 'Copiar',
    copied: 'Copiado',
    open: 'Abrir',
    close: 'Cerrar',
  },
}
