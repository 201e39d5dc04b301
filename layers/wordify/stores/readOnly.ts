import { shallowReadonly, type Ref } from 'vue'

/** A store's state as others get it: they can watch it, and only the store's own actions can change it. */
export function readOnly<State extends Record<string, Ref>>(state: State): State {
  return Object.fromEntries(Object.entries(state).map(([name, ref]) => [name, shallowReadonly(ref)])) as State
}
