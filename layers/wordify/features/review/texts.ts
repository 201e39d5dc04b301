import type en from '../../locales/en/review'
import { byLanguage } from '../../locales/wording'

export const REVIEW_TEXTS = byLanguage<typeof en>(import.meta.glob('../../locales/*/review.ts', { eager: true }))
