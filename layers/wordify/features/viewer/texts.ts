import type en from '../../locales/en/viewer'
import { byLanguage } from '../../locales/wording'

export const VIEWER_TEXTS = byLanguage<typeof en>(import.meta.glob('../../locales/*/viewer.ts', { eager: true }))
