import { nextTick, shallowRef, watch, type Ref } from 'vue'
import { focusIn } from '../../ui/focus'

export interface ReviewSwitch {
  isOpen: Readonly<Ref<boolean>>
  open(): void
  close(): Promise<void>
}

/** Whether the review stands in place of what is in `root`. It closes when `subject` changes. */
export function useReviewSwitch(root: Readonly<Ref<HTMLElement | null>>, subject: () => unknown): ReviewSwitch {
  const isOpen = shallowRef(false)
  watch(subject, () => (isOpen.value = false))
  return {
    isOpen,
    open: () => void (isOpen.value = true),
    async close() {
      isOpen.value = false
      await nextTick()
      focusIn(root.value, '[data-part=open-review]')
    },
  }
}
