import type en from '../../layers/wordify/locales/en/site'
import { byLanguage } from '../../layers/wordify/locales/wording'

export const SITE_TEXTS = byLanguage<typeof en>(
  import.meta.glob('../../layers/wordify/locales/*/site.ts', { eager: true }),
)
