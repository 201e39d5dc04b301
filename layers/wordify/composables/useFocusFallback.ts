import { onBeforeUnmount, onMounted, type Ref } from 'vue'
import { useTable } from './table'

/** When a part goes while it has the focus, the board takes it, and the game's keys keep working. */
export function useFocusFallback(part: Readonly<Ref<HTMLElement | null>>): void {
  const { hand } = useTable()
  let element: HTMLElement | null = null
  onMounted(() => (element = part.value))
  onBeforeUnmount(() => element?.contains(document.activeElement) && hand.focusSquare())
}
