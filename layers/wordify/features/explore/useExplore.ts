import { nextTick, shallowRef, type Ref } from 'vue'
import { focusIn } from '../../ui/focus'
import type { RecordPlace } from '../study/sources'

/** The position after `turns` turns of a record, or one from a link. */
export type ExploreStart = RecordPlace | { cgp: string }

export interface Explore {
  /** `null` while the study board is closed. */
  start: Ref<ExploreStart | null>
  close(): Promise<void>
}

/** Whether the study board stands in place of what is in `root`. */
export function useExplore(root: Readonly<Ref<HTMLElement | null>>): Explore {
  const start = shallowRef<ExploreStart | null>(null)
  return {
    start,
    async close() {
      start.value = null
      await nextTick()
      focusIn(root.value, '[data-part=explore]')
    },
  }
}
