import type en from '../en/site'

export default {
  home: 'Inicio',
  sourceCode: 'Código fuente',
  logIn: 'Iniciar sesión',
  logOut: 'Cerrar sesión',
  loggedOut: 'Se ha cerrado tu sesión.',
  logInToChat: 'Inicia sesión para chatear',
  titleYourMove: 'Te toca',
  titleGameOver: 'Fin de la partida',
  notifications: 'Notificaciones',
  notificationsUnread: 'Notificaciones, {count} sin leer',
  noNotifications: 'Aún no hay notificaciones.',
  unreadNotification: 'Sin leer',
  gameInvite: '{name} te ha invitado a una partida',
  otherNotification: 'Tienes una notificación',
  pushOffer: 'Recibe un aviso cuando te toque',
  pushAccept: 'Activar',
  pushDismiss: 'Descartar',
  pushFailed: 'No se pudieron activar los avisos.',
  pushRetry: 'Reintentar',
} satisfies typeof en
