<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { isEndOfGame } from '../../../../../core/records/record'
import { useTexts } from '../../../ui/useTexts'
import MoveRow from '../../history/MoveRow.vue'
import { useFollowedRow } from '../../history/useFollowedRow'
import type { DescribedTurn } from '../../viewer/sentences'
import { rowOf } from '../../viewer/turnRow'
import type { SheetLine } from './scoring'
import type { Sheet } from './sheet'
import { describeSheetFault, ENTRY_NAMES } from './sentences'
import { SHEET_TEXTS } from '../../../locales/sets/scoreSheet'

const props = defineProps<{
  sheet: Sheet
  lines: readonly SheetLine[]
  /** The record's turns, with the ending's last. */
  turns: readonly DescribedTurn[]
  chosen: number | null
  onChoose: (index: number) => void
}>()

const texts = useTexts(SHEET_TEXTS)
const { t } = texts

type Row = Pick<InstanceType<typeof MoveRow>, 'move' | 'name' | 'total'> & {
  detail: string
  /** The entry's index. The rows for the tiles left have none. */
  entry?: number
  /** Where the sheet's numbers differ from ours. */
  remark?: string
  problem?: string
}

function turnRow(described: DescribedTurn): Row {
  const { name, turn, detail, warning } = described
  return { move: rowOf(described), name, total: turn.total, detail, remark: [turn.note, warning].join(' ').trim() }
}

function entryRow({ seat, turnsBefore, fault }: SheetLine, entry: number): Row {
  const { type, text } = props.sheet.entries[entry]!
  if (!fault && type !== 'stopped') return { ...turnRow(props.turns[turnsBefore]!), entry }
  return {
    entry,
    move: { type: 'boardMove', seat, score: 0, words: [] },
    name: props.sheet.names[seat] ?? t('player', { number: seat + 1 }),
    total: props.turns.slice(0, turnsBefore).findLast(({ turn }) => turn.seat === seat)?.turn.total ?? 0,
    detail: `${t(ENTRY_NAMES[type])} ${text}`,
    problem: fault && describeSheetFault(texts, fault),
  }
}

// The tiles left stand where the record has them: before the last time penalties.
const rows = computed(() => {
  const { lines, turns } = props
  const endsAt = turns.findIndex(({ turn }) => isEndOfGame(turn))
  const linesBefore = lines.filter(({ turnsBefore }) => turnsBefore <= endsAt).length
  return lines.map(entryRow).toSpliced(linesBefore, 0, ...turns.filter(({ turn }) => isEndOfGame(turn)).map(turnRow))
})

useFollowedRow(
  useTemplateRef<HTMLElement>('list'),
  () => rows.value.length,
  () => (props.chosen === null ? null : rows.value.findIndex(({ entry }) => entry === props.chosen)),
)
</script>

<template>
  <div ref="list" class="wf-scroller" role="group" tabindex="0" :aria-label="t('history')">
    <ol v-if="rows.length">
      <MoveRow
        v-for="({ move, name, total, detail, entry, remark, problem }, index) in rows"
        :key="index"
        :move="move"
        :index="index"
        :name="name"
        :total="total"
        :is-current="chosen === entry"
        :on-show="entry === undefined ? undefined : () => onChoose(entry)"
      >
        <em v-if="detail">{{ detail }}</em>
        <span v-if="remark" data-part="sheet-remark" class="wf-basis-full wf-font-semibold wf-text-accent">{{
          remark
        }}</span>
        <strong v-if="problem" data-part="sheet-fault" class="wf-basis-full wf-text-danger">{{ problem }}</strong>
      </MoveRow>
    </ol>
    <p v-else class="wf-px-3 wf-py-2 wf-text-muted">{{ t('howTo') }}</p>
  </div>
</template>
