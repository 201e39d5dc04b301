import type { Language } from '../../../../../core/languages/languages'
import { GcgError } from '../../../../../core/records/gcgError'
import type en from '../../../locales/en/scoreSheet'
import { describeGcgError } from '../../../locales/recordErrors'
import { localeOf, type Texts } from '../../../locales/texts'
import { byLanguage } from '../../../locales/wording'
import { useTexts, useWording } from '../../../ui/useTexts'
import type { Fault } from './faults'

const SHEET_TEXTS = byLanguage<typeof en>(import.meta.glob('../../../locales/*/scoreSheet.ts', { eager: true }))

export function useSheetWording(): { say: Texts<keyof typeof en>['t']; explain(fault: Fault): string } {
  const texts = useTexts()
  const say = useWording(SHEET_TEXTS)
  return {
    say,
    explain(fault) {
      if (fault instanceof GcgError) return describeGcgError(fault, localeOf(texts.locale, false) as Language)
      const { code, facts } = fault
      return code === 'missesStar' || code === 'notConnected' || code === 'notInLine' ? texts.t(code) : say(code, facts)
    },
  }
}
