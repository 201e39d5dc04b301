import { useEventListener, useWindowSize } from '@vueuse/core'
import { computed, shallowRef, type Ref } from 'vue'

/** Less than any upright phone has without its keyboard. */
const SHORT_SCREEN = 520

const TEXT_FIELD = '[role=tabpanel] :is(input:not([type=radio]), textarea)'

/** Whether a field of the panel is being typed in, with little of the screen left in view. */
export function useOnScreenKeyboard(root: Readonly<Ref<HTMLElement | null>>): Readonly<Ref<boolean>> {
  const { height } = useWindowSize({ type: 'visual' })
  const isInField = shallowRef(false)
  // Not on a change of focus, which would move a button between its press and its release.
  useEventListener(root, ['click', 'keyup', 'input'], () => {
    isInField.value = !!root.value?.querySelector(`${TEXT_FIELD}:focus`)
  })
  return computed(() => isInField.value && height.value < SHORT_SCREEN)
}
