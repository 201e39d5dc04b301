import { useTimeoutFn } from '@vueuse/core'
import { shallowRef, type Ref } from 'vue'

const MAX_LINES = 6
const GATHER_TIME = 50
const LINE_LIFE = 15_000

export interface Announcer {
  lines: Readonly<Ref<{ id: number; text: string; isPublic: boolean }[]>>
  /** A public line tells nothing of the player's tiles. */
  announce(text: string, isPublic?: boolean): void
  /** Lines stay in the page for a while, where the next person at the device could read them. */
  forgetPrivate(): void
}

/** Lines for a screen reader. Of a flood, such as a chat backlog, only the last few are read. */
export function useAnnouncer(): Announcer {
  const lines: Ref<Announcer['lines']['value']> = shallowRef([])
  let gathered: typeof lines.value = []
  let lastId = 0

  const clearing = useTimeoutFn(() => (lines.value = []), LINE_LIFE, { immediate: false })
  const speaking = useTimeoutFn(
    () => {
      lines.value = [...lines.value, ...gathered].slice(-MAX_LINES)
      gathered = []
      clearing.start()
    },
    GATHER_TIME,
    { immediate: false },
  )

  return {
    lines,
    announce(text, isPublic = false) {
      if (!gathered.length) speaking.start()
      gathered = [...gathered, { id: ++lastId, text, isPublic }].slice(-MAX_LINES)
    },
    forgetPrivate() {
      lines.value = lines.value.filter(({ isPublic }) => isPublic)
      gathered = gathered.filter(({ isPublic }) => isPublic)
    },
  }
}
