import { inject, provide, type InjectionKey } from 'vue'

export interface Context<Value> {
  provide(value: Value): void
  use(): Value
}

/** What the root of a game hands to one feature's components, however deep they lie. */
export function defineContext<Value>(): Context<Value> {
  const key: InjectionKey<Value> = Symbol()
  return { provide: (value) => provide(key, value), use: () => inject(key)! }
}
