import { onBeforeUnmount, onMounted, type Ref } from 'vue'
import { BOARD_TAB_STOP, focusIn } from './focus'

/** When a part goes while it has the focus, the board takes it, and the game's keys keep working. */
export function useFocusFallback(part: Readonly<Ref<HTMLElement | null>>): void {
  let element: HTMLElement | null = null
  onMounted(() => (element = part.value))
  onBeforeUnmount(() => {
    if (element?.contains(document.activeElement)) focusIn(element.closest('.wordify'), BOARD_TAB_STOP)
  })
}
