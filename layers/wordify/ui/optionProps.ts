import { onMounted, useAttrs, type PropType } from 'vue'
import { createOptionWarner } from '../../../core/game/unknownNames'

export type OptionProps<Options> = {
  [Name in keyof Options]-?: { type: PropType<Options[Name]> } & (undefined extends Options[Name]
    ? unknown
    : { required: true })
}

/**
 * A public component's props, from the options that it shares with a function such as `createWordify`. The type check
 * fails unless `kinds` names every option. A `flag` may be written as a bare attribute.
 */
export function optionProps<Options>(kinds: Record<keyof Options, 'flag' | 'value'>): OptionProps<Options> {
  // Vue would make an absent boolean `false`. Values are checked by the options' own readers.
  const props = Object.entries(kinds).map(([name, kind]) => [
    name,
    kind === 'flag' ? { type: Boolean, default: null } : { type: null },
  ])
  return Object.fromEntries(props)
}

/** What Vue passes on to the component's root element, and a host may mean it to. */
const ATTRIBUTE = /^(class|style|id|title|lang|dir|role|tabindex|hidden|inert|(data|aria)-.+|on[A-Z].+)$/

/** Warns of each attribute of the current component that is neither an option nor meant for its element. */
export function warnOfUnknownProps(): void {
  const attrs = useAttrs()
  onMounted(() =>
    createOptionWarner({})(Object.fromEntries(Object.entries(attrs).filter(([name]) => !ATTRIBUTE.test(name)))),
  )
}
