import type en from '../en/site'

export default {
  home: 'Accueil',
  sourceCode: 'Code source',
  logIn: 'Se connecter',
  logOut: 'Se déconnecter',
  loggedOut: 'Votre session a pris fin.',
  logInToChat: 'Connectez-vous pour discuter',
  titleYourMove: 'À vous de jouer',
  titleGameOver: 'Partie terminée',
  notifications: 'Notifications',
  notificationsUnread: 'Notifications, {count} à lire',
  noNotifications: 'Aucune notification pour l’instant.',
  unreadNotification: 'Non lue',
  gameInvite: '{name} vous invite à une partie',
  otherNotification: 'Vous avez une notification',
  pushOffer: 'Recevez une alerte à votre tour',
  pushAccept: 'Activer',
  pushDismiss: 'Ignorer',
  pushFailed: 'Impossible d’activer les alertes.',
  pushRetry: 'Réessayer',
} satisfies typeof en
