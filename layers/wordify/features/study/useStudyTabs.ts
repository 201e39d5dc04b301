import { useEventListener } from '@vueuse/core'
import { computed, nextTick, onMounted, shallowRef, watch, type Ref } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import type { GameRecord } from '../../../../core/records/record'
import { withStorage } from '../../browser/storage/withStorage'
import { useBackButton } from '../../browser/useBackButton'
import { focusIn } from '../../ui/focus'
import type { StudyPosition } from './position'
import { SHEET_KEY } from './sheet/sheet'
import { positionInRecord } from './sources'
import { stepsOfKey } from './stepsOfKey'
import type { Study, StudyStart } from './useStudy'

const TABS = ['moves', 'setup', 'game', 'words'] as const
export type Tab = (typeof TABS)[number]

export interface StudyTabs {
  tabs: Readonly<Ref<Tab[]>>
  tab: Ref<Tab>
  /** The tab that the board serves. Words keeps the tiles that were laid for a move or a turn. */
  boardTab: Readonly<Ref<Tab>>
  /** What the board shows: the entered game for the Game tab, and the position under study for the others. */
  shown: Readonly<Ref<StudyPosition>>
  /** The entered game, while its review stands in place of the board. */
  reviewed: Ref<GameRecord | undefined>
  /** Shows the entered game after that many turns. */
  showSheet(record: GameRecord, turns: number): void
  /** Makes what the Game tab shows the position under study, as a step that can be undone. */
  studyShown(): void
  closeReview(): Promise<void>
  /** Opens the position that was under study before a reload, and stays on the sheet if that was on show. */
  reopen(cgp: string): Promise<void>
}

const hasTiles = ({ board, players }: StudyPosition): boolean =>
  board.some(Boolean) || players.some(({ rack }) => rack.length)

/** Which of the panel's tabs is open, and what follows from that. `root` stays while a review is open. */
export function useStudyTabs(
  root: Readonly<Ref<HTMLElement | null>>,
  study: Study,
  parts: { start?: StudyStart; adviser?: Adviser | null; onBack?: (() => void) | null },
): StudyTabs {
  const tab = shallowRef<Tab>('moves')
  const boardTab = computed<Tab>((last) => (tab.value !== 'words' ? tab.value : last === 'game' ? last : 'moves'))
  const reviewed = shallowRef<GameRecord>()
  const onSheet = shallowRef<StudyPosition>()
  const shown = computed(() => (boardTab.value === 'game' && onSheet.value) || study.current.value)
  let takenFromSheet: StudyPosition | undefined
  /** The Game tab is being left for a position that was pasted or given. */
  let isOpening = false

  function takeFromSheet(position: StudyPosition): void {
    if (position !== study.current.value) study.take((takenFromSheet = position))
  }

  onMounted(() => {
    // Explore's history entry is a copy of the one before, which may be another board's.
    const wasEntering = !parts.start || (!parts.onBack && history.state?.wordifyTab === 'game')
    if (wasEntering && withStorage((storage) => storage.getItem(SHEET_KEY))) tab.value = 'game'
  })
  watch(boardTab, (now, before) => {
    if (![now, before].includes('game')) return
    // So that a reload comes back to the sheet.
    history.replaceState({ ...history.state, wordifyTab: now }, '')
    // The entered game comes along only where it replaces nobody's work.
    const isFree = study.current.value === takenFromSheet || !hasTiles(study.current.value)
    if (before === 'game' && isFree && !isOpening && onSheet.value && hasTiles(onSheet.value))
      takeFromSheet(onSheet.value)
    isOpening = false
  })
  watch(study.current, () => {
    isOpening = boardTab.value === 'game'
    if (isOpening) tab.value = 'moves'
  })

  useEventListener(root, 'keydown', (event: KeyboardEvent) => {
    const steps = stepsOfKey(event)
    if (!steps || boardTab.value === 'game' || (event.target as Element).closest('input, textarea')) return
    event.preventDefault()
    study.go(steps)
  })

  async function closeReview(): Promise<void> {
    reviewed.value = undefined
    await nextTick()
    focusIn(root.value, '[data-part=tab-game]')
  }
  useBackButton(
    root,
    computed(() => Number(!!reviewed.value)),
    (left) => !left && reviewed.value && closeReview(),
  )

  return {
    tabs: computed(() => TABS.filter((each) => each !== 'words' || parts.adviser?.findWords)),
    tab,
    boardTab,
    shown,
    reviewed,
    showSheet: (record, turns) => void (onSheet.value = positionInRecord({ record, turns })),
    studyShown() {
      takeFromSheet(shown.value)
      tab.value = 'moves'
      focusIn(root.value, '[data-part=tab-moves]')
    },
    closeReview,
    async reopen(cgp) {
      const wasEntering = tab.value === 'game' && history.state?.wordifyTab === 'game'
      study.open(cgp)
      await nextTick()
      if (wasEntering) tab.value = 'game'
    },
  }
}
