import { inject, provide, type InjectionKey } from 'vue'

export interface Context<Value> {
  provide(value: Value): void
  /** Throws outside the component that provides it. */
  use(): Value
}

/** What the root of a game hands to one feature's components, however deep they lie. */
export function defineContext<Value>(name: string): Context<Value> {
  const key: InjectionKey<Value> = Symbol(name)
  return {
    provide: (value) => provide(key, value),
    use() {
      const value = inject(key, null)
      if (!value) throw new Error(`Wordify: the "${name}" context is used outside the component that provides it.`)
      return value
    },
  }
}
