import { changedRules, HOUSE_RULES, nameOfRules, TOURNAMENT_RULES, type Rules, type RulesInput } from 'wordify-ui/core'
import type { DemoTexts } from '../texts/en'

export const RULE_CHOICES = {
  rulesName: ['house', 'tournament'],
  challenge: ['void', 'five', 'double'],
  /** 0 is no clock. */
  minutes: [0, 10, 25],
} as const

export type RuleChoices = { [Name in keyof typeof RULE_CHOICES]: (typeof RULE_CHOICES)[Name][number] }

const TOURNAMENT_CLOCK = { minutes: 25, overtimeMinutes: 10 }

/** Only those that are not the house rules. */
export function rulesOf({ rulesName, challenge, minutes }: RuleChoices): Partial<Rules> {
  const isTournament = rulesName === 'tournament'
  const clock = isTournament && minutes === TOURNAMENT_CLOCK.minutes ? TOURNAMENT_CLOCK : { minutes }
  return changedRules({ ...(isTournament ? TOURNAMENT_RULES : HOUSE_RULES), challenge, clock: minutes ? clock : null })
}

/** In a few words, for a page that has none of the view's texts. */
export function describeRules(given: RulesInput | null | undefined, { rules: texts }: DemoTexts): string {
  const rules = { ...HOUSE_RULES, ...given } as Rules
  const { challenge, clock } = rules
  return [
    texts.titles[nameOfRules(rules) ?? 'own'],
    challenge !== 'void' && texts.challengeCosts[challenge],
    clock && texts.each(clock.minutes),
    clock?.incrementSeconds && texts.increment(clock.incrementSeconds),
    clock?.overtimeMinutes && texts.overtime(clock.overtimeMinutes),
  ]
    .filter(Boolean)
    .join(' · ')
}
