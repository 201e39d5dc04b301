import { computed, nextTick, onMounted, shallowRef, watch, type Ref } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import type { GameRecord } from '../../../../core/records/record'
import { withStorage } from '../../browser/storage/withStorage'
import { focusIn } from '../../ui/focus'
import type { StudyPosition } from './position'
import { SHEET_KEY } from './sheet/sheet'
import { positionInRecord } from './sources'
import type { Study, StudyStart } from './useStudy'

const TABS = ['moves', 'setup', 'game', 'words'] as const
export type Tab = (typeof TABS)[number]

export interface StudyTabs {
  tabs: Readonly<Ref<Tab[]>>
  tab: Ref<Tab>
  /** The entered game, while its review stands in place of the board. */
  reviewed: Ref<GameRecord | undefined>
  /** Puts the entered game on the board, after that many turns. */
  showSheet(record: GameRecord, turns: number): void
  closeReview(): Promise<void>
}

/** Which of the panel's tabs is open. The Game tab stays open only while the board shows the entered game. */
export function useStudyTabs(
  root: Readonly<Ref<HTMLElement | null>>,
  study: Study,
  parts: { start?: StudyStart; adviser?: Adviser | null },
): StudyTabs {
  const tab = shallowRef<Tab>('moves')
  const reviewed = shallowRef<GameRecord>()
  let onSheet: StudyPosition | undefined

  onMounted(() => {
    if (!parts.start && withStorage((storage) => storage.getItem(SHEET_KEY))) tab.value = 'game'
  })
  watch(study.current, (position) => {
    if (tab.value === 'game' && position !== onSheet) tab.value = 'moves'
  })

  return {
    tabs: computed(() => TABS.filter((each) => each !== 'words' || parts.adviser?.findWords)),
    tab,
    reviewed,
    showSheet(record, turns) {
      onSheet = positionInRecord({ record, turns })
      study.take(onSheet, SHEET_KEY)
    },
    async closeReview() {
      reviewed.value = undefined
      await nextTick()
      focusIn(root.value, '[data-part=tab-game]')
    },
  }
}
