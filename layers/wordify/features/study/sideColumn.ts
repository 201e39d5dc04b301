import type { InjectionKey, Ref } from 'vue'

/** The column beside the board, while the layout has one for the score sheet's turns. */
export const sideColumnKey: InjectionKey<Readonly<Ref<HTMLElement | null>>> = Symbol('side column')
