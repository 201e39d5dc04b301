import type en from '../../locales/en/study'
import { byLanguage } from '../../locales/wording'

export const STUDY_TEXTS = byLanguage<typeof en>(import.meta.glob('../../locales/*/study.ts', { eager: true }))
