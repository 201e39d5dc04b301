import * as v from 'valibot'
import { LANGUAGES, LEVELS, SEAT_KINDS, type Language, type Level, type SeatKind } from '#shared/games'
import { RULE_CHOICES, rulesOf, type RuleChoices } from '../utils/ruleChoices'

const FORMAT_VERSION = 1
const YEAR_SECONDS = 365 * 24 * 3600

/** A bad field is forgotten alone. */
function optional<Value>(schema: v.GenericSchema<unknown, Value>): v.GenericSchema<unknown, Value | undefined> {
  return v.fallback(v.optional(schema), undefined)
}

const ChoicesSchema = v.object({
  name: optional(v.string()),
  locale: optional(v.picklist(LANGUAGES)),
  language: optional(v.picklist(LANGUAGES)),
  level: optional(v.picklist(LEVELS)),
  seats: optional(v.pipe(v.array(v.picklist(SEAT_KINDS)), v.minLength(2), v.maxLength(4))),
  localNames: optional(v.array(v.string())),
  gameCount: optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  rulesName: optional(v.picklist(RULE_CHOICES.rulesName)),
  challenge: optional(v.picklist(RULE_CHOICES.challenge)),
  minutes: optional(v.picklist(RULE_CHOICES.minutes)),
})

type Choices = Partial<v.InferOutput<typeof ChoicesSchema>>

function browserLanguage(): Language {
  const wanted = import.meta.server ? (useRequestHeader('accept-language') ?? '').split(',') : navigator.languages
  const codes = wanted.map((tag) => tag.trim().slice(0, 2).toLowerCase())
  return codes.find((code) => v.is(v.picklist(LANGUAGES), code)) ?? 'en'
}

/** What the visitor last chose. It is kept in a cookie, so that the server renders the lobby as they left it. */
export const usePreferencesStore = defineStore('preferences', () => {
  const secure = useRequestURL().protocol === 'https:'
  const cookie = useCookie<unknown>('wordify-demo', { maxAge: YEAR_SECONDS, sameSite: 'lax', secure })
  const choices = computed((): Choices => {
    const result = v.safeParse(ChoicesSchema, cookie.value)
    return result.success ? result.output : {}
  })
  const defaultLocale = ref(browserLanguage())
  const locale = computed(() => choices.value.locale ?? defaultLocale.value)
  const ruleChoices = computed((): RuleChoices => {
    const { rulesName = 'house', challenge = 'void', minutes = 0 } = choices.value
    return { rulesName, challenge, minutes }
  })

  return {
    defaultLocale,
    /** The language of the pages. The lobby sets it together with `language`, which is that of a new game. */
    locale,
    name: computed(() => choices.value.name ?? ''),
    language: computed(() => choices.value.language ?? locale.value),
    level: computed((): Level => choices.value.level ?? 'casual'),
    seats: computed((): SeatKind[] => choices.value.seats ?? ['human', 'human']),
    /** By seat, for a game on this device. */
    localNames: computed(() => choices.value.localNames ?? [choices.value.name ?? '']),
    /** How many games the lobby can expect to list, so that the server leaves room for them. */
    gameCount: computed(() => choices.value.gameCount ?? 0),
    ruleChoices,
    rules: computed(() => rulesOf(ruleChoices.value)),
    choose(changes: Choices): void {
      cookie.value = { ...choices.value, ...changes, version: FORMAT_VERSION }
    },
  }
})
