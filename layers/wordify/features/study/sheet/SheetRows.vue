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

type Row = Pick<InstanceType<typeof MoveRow>, 'move' | 'name' | 'total'> & { detail: string; problem?: string }

function turnRow(described: DescribedTurn): Row {
  return { move: rowOf(described), name: described.name, total: described.turn.total, detail: described.detail }
}

function entryRow({ seat, turnsBefore, fault }: SheetLine, index: number): Row {
  if (!fault) return turnRow(props.turns[turnsBefore]!)
  const { type, text } = props.sheet.entries[index]!
  return {
    move: { type: 'boardMove', seat, score: 0, words: [] },
    name: props.sheet.names[seat]!,
    total: props.turns.slice(0, turnsBefore).findLast(({ turn }) => turn.seat === seat)?.turn.total ?? 0,
    detail: `${t(ENTRY_NAMES[type])} ${text}`,
    problem: describeSheetFault(texts, fault),
  }
}

const rows = computed(() => [
  ...props.lines.map(entryRow),
  ...props.turns.filter(({ turn }) => isEndOfGame(turn)).map(turnRow),
])

useFollowedRow(
  useTemplateRef<HTMLElement>('list'),
  () => rows.value.length,
  () => props.chosen,
)
</script>

<template>
  <div ref="list" class="wf-scroller" role="group" tabindex="0" :aria-label="t('history')">
    <ol v-if="rows.length">
      <MoveRow
        v-for="({ move, name, total, detail, problem }, index) in rows"
        :key="index"
        :move="move"
        :index="index"
        :name="name"
        :total="total"
        :is-current="chosen === index"
        :on-show="index < lines.length ? onChoose : undefined"
      >
        <em v-if="detail">{{ detail }}</em>
        <strong v-if="problem" data-part="sheet-fault" class="wf-basis-full wf-text-danger">{{ problem }}</strong>
      </MoveRow>
    </ol>
    <p v-else class="wf-px-3 wf-py-2 wf-text-muted">{{ t('howTo') }}</p>
  </div>
</template>
