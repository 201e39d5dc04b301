import type en from '../en/share'

export default {
  share: 'Compartir',
  linkCopied: 'Enlace copiado',
  copyLink: 'Selecciona este enlace y cópialo.',
  noLink: 'No se ha podido crear el enlace.',
} satisfies typeof en
