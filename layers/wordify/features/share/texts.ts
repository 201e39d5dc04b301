import type en from '../../locales/en/share'
import { byLanguage } from '../../locales/wording'

export const SHARE_TEXTS = byLanguage<typeof en>(import.meta.glob('../../locales/*/share.ts', { eager: true }))
