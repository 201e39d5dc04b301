export const RECORD_TEXTS = {
  en: { picture: 'Save or share a picture' },
  es: { picture: 'Guardar o compartir una imagen' },
  fr: { picture: 'Enregistrer ou partager une image' },
}
