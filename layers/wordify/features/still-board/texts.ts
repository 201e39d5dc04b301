import type en from '../../locales/en/stillBoard'
import { byLanguage } from '../../locales/wording'

export const STILL_BOARD_TEXTS = byLanguage<typeof en>(
  import.meta.glob('../../locales/*/stillBoard.ts', { eager: true }),
)
