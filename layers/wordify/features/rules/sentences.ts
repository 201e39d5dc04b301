import { changedRules, type Rules } from '../../../../core/game/rules'
import type { RULES_TEXTS } from '../../locales/sets/rules'
import type { Texts } from '../../locales/texts'

type RulesTexts = Pick<Texts<keyof typeof RULES_TEXTS.en>, 't'>

/** What the rules mean for a position, a sentence for each. */
export function describeRules({ t }: RulesTexts, rules: Rules): string[] {
  return [
    t(changedRules(rules).boardLayout ? 'ownBoardRule' : 'standardBoardRule', { count: rules.bingoBonus }),
    t('exchangeRule', { count: rules.minBagToExchange }),
    t(`${rules.ending}Rule`),
    t(`${rules.goingOut}Rule`),
  ]
}
