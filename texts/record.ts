import type { Language } from '#shared/games'

const en = {
  title: 'Open a game record',
  hint: 'Choose a .gcg file, drop it on this page, or paste its text. The record stays on your device and in the address, so you can share a link to any move.',
  choose: 'Choose a file',
  paste: 'Or paste the record',
  open: 'Open',
  another: 'Open another record',
  drop: 'Drop the record to open it',
  refused: 'That record cannot be opened.',
  brokenLink: 'This link is incomplete or damaged.',
  notOver: 'This game is not over. Its record holds every rack, so it opens only at the end.',
}

const es: typeof en = {
  title: 'Abrir el registro de una partida',
  hint: 'Elige un archivo .gcg, suéltalo en esta página o pega su texto. El registro queda en tu dispositivo y en la dirección, así que puedes compartir un enlace a cualquier jugada.',
  choose: 'Elegir un archivo',
  paste: 'O pega el registro',
  open: 'Abrir',
  another: 'Abrir otro registro',
  drop: 'Suelta el registro para abrirlo',
  refused: 'No se puede abrir ese registro.',
  brokenLink: 'Este enlace está incompleto o dañado.',
  notOver: 'Esta partida no ha terminado. Su registro contiene todos los atriles y solo se abre al final.',
}

const fr: typeof en = {
  title: 'Ouvrir une partie enregistrée',
  hint: 'Choisissez un fichier .gcg, déposez-le sur cette page ou collez son texte. La partie reste sur votre appareil et dans l’adresse : vous pouvez partager un lien vers n’importe quel coup.',
  choose: 'Choisir un fichier',
  paste: 'Ou collez la partie',
  open: 'Ouvrir',
  another: 'Ouvrir une autre partie',
  drop: 'Déposez la partie pour l’ouvrir',
  refused: 'Impossible d’ouvrir cette partie.',
  brokenLink: 'Ce lien est incomplet ou abîmé.',
  notOver: 'Cette partie n’est pas finie. Sa feuille contient tous les tirages et ne s’ouvre qu’à la fin.',
}

export const RECORD_PAGE_TEXTS: Record<Language, typeof en> = { en, es, fr }
