import { createApp } from 'vue'
import BareTable from './BareTable.vue'

/** Has the bundle's signature, so that one page and one script measure both. */
export function createWordify(selector, { initialState }) {
  return createApp(BareTable, { initialState }).mount(selector)
}
