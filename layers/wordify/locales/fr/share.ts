import type en from '../en/share'

export default {
  share: 'Partager',
  linkCopied: 'Lien copié',
  copyLink: 'Sélectionnez ce lien et copiez-le.',
  noLink: 'Le lien n’a pas pu être créé.',
} satisfies typeof en
