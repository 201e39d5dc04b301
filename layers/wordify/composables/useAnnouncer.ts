import { shallowRef, type Ref } from 'vue'
import { useTimer } from './useTimer'

const MAX_LINES = 6
const GATHER_TIME = 50
const LINE_LIFE = 15_000

export interface Announcer {
  lines: Readonly<Ref<{ id: number; text: string }[]>>
  announce(text: string): void
}

/** Lines for a screen reader. Of a flood, such as a chat backlog, only the last few are read. */
export function useAnnouncer(): Announcer {
  const lines: Ref<Announcer['lines']['value']> = shallowRef([])
  const timer = useTimer()
  let gathered: typeof lines.value = []
  let lastId = 0

  function speak(): void {
    lines.value = [...lines.value, ...gathered].slice(-MAX_LINES)
    gathered = []
    timer.start(LINE_LIFE, () => (lines.value = []))
  }

  return {
    lines,
    announce(text) {
      if (!gathered.length) timer.start(GATHER_TIME, speak)
      gathered = [...gathered, { id: ++lastId, text }].slice(-MAX_LINES)
    },
  }
}
