import type en from '../../locales/en/explore'
import { byLanguage } from '../../locales/wording'

export const EXPLORE_TEXTS = byLanguage<typeof en>(import.meta.glob('../../locales/*/explore.ts', { eager: true }))
