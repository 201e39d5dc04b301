<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import { takesTurn } from '../../../../../core/game/turnOrder'
import type { Placement } from '../../../../../core/game/types'
import type { GameRecord } from '../../../../../core/records/record'
import { gameAt } from '../../../../../core/records/recordGame'
import { positionsOf } from '../../../../../core/records/recordPositions'
import { LinkButton } from '../../../ui/buttons'
import LiveAnnouncer from '../../../ui/LiveAnnouncer.vue'
import { useAnnouncer } from '../../../ui/useAnnouncer'
import { useTexts } from '../../../ui/useTexts'
import RecordButtons from '../../record/RecordButtons.vue'
import ReviewButton from '../../review/ReviewButton.vue'
import { describeTurns } from '../../viewer/sentences'
import InSideColumn from '../InSideColumn.vue'
import { scoreSheet } from './scoring'
import { MAX_ENTRIES, seatsOf, type Sheet } from './sheet'
import SheetField from './SheetField.vue'
import SheetRows from './SheetRows.vue'
import TurnForm from './TurnForm.vue'
import { useTurnEntry } from './useTurnEntry'
import { describeSheetFault } from './sentences'
import { SHEET_TEXTS } from '../../../locales/sets/scoreSheet'

// The default slot follows the buttons that save the game, and `steps` follows the form's heading.
// While it is hidden, it keeps the turn that was being typed.
const props = defineProps<{ sheet: Sheet; laid: readonly Placement[]; canReview: boolean; isHidden: boolean }>()
const emit = defineEmits<{
  change: [fields: Partial<Sheet>, gesture?: string]
  show: [record: GameRecord, turns: number]
  review: [record: GameRecord]
}>()

const texts = useTexts(SHEET_TEXTS)
const { t } = texts
const announcer = useAnnouncer()

const scored = computed(() => scoreSheet(props.sheet))
// A score that differs from ours has a note, which the review and the file keep.
const record = computed((): GameRecord => {
  const { record, lines } = scored.value
  const turns = [...record.turns]
  for (const { turnsBefore: at, ourScore } of lines) {
    if (ourScore === undefined) continue
    turns[at] = { ...turns[at]!, note: t('otherScore', { score: turns[at]!.score, ourScore }) }
  }
  return { ...record, turns }
})
const positions = computed(() => positionsOf(record.value))
const turns = computed(() => describeTurns(texts, record.value, positions.value))
const faultCount = computed(() => scored.value.lines.filter(({ fault }) => fault).length)
const isSound = computed(() => turns.value.length > 0 && !faultCount.value)

const { draft, isEmpty, fault, chosen, isCorrecting, index, choose, lay, insertBefore, remove, enter } = useTurnEntry(
  () => props.sheet,
  (entries) => emit('change', { entries }),
)
const isStopped = computed(() => props.sheet.entries.some(({ type }) => type === 'stopped'))
const isFull = computed(() => !isCorrecting.value && props.sheet.entries.length >= MAX_ENTRIES)

// The board is the one that the draft is played on, so that its tiles can be laid there.
const shown = computed(() => scored.value.lines[index.value]?.turnsBefore ?? turns.value.length)
const game = computed(() => gameAt(record.value, positions.value, shown.value))
watch([record, shown], () => emit('show', record.value, shown.value), { immediate: true })

watch(
  () => JSON.stringify(props.laid),
  () => lay(game.value.board, props.laid),
)

const heading = computed(() => {
  const { names, entries } = props.sheet
  if (chosen.value === null && scored.value.ending) return t('sheetGameOver')
  const drafted = [...entries.slice(0, index.value), draft.value]
  const name = names[seatsOf(drafted, names.length).at(-2)!] ?? ''
  return t(isCorrecting.value ? 'correcting' : 'turnOf', { number: index.value + 1, name })
})
const problem = computed(() =>
  isFull.value ? t('full', { count: MAX_ENTRIES }) : fault.value ? describeSheetFault(texts, fault.value) : '',
)

const form = useTemplateRef<InstanceType<typeof TurnForm>>('form')

/** The button that was pressed may have gone, and the next turn starts in a field. */
async function focusField(part: 'sheet-rack' | 'sheet-move' | 'sheet-kind'): Promise<void> {
  await nextTick()
  const element: HTMLElement | undefined = form.value?.$el
  const field = element?.querySelector<HTMLInputElement>(`input[data-part="${part}"]`)
  ;(field ?? element?.querySelector('select'))?.focus()
  // Typing replaces a rack that was filled in.
  field?.select()
}

/** A turn starts at the rack if the last move had one. */
function nextField(): 'sheet-rack' | 'sheet-move' {
  return props.sheet.entries.findLast(takesTurn)?.rack ? 'sheet-rack' : 'sheet-move'
}

async function submit(): Promise<void> {
  if (props.isHidden) return
  const [at, isTyped] = [index.value, !props.laid.length]
  // The second of two presses finds the form empty, and only puts the focus back.
  if (isEmpty.value && isTyped) return focusField(nextField())
  if (isFull.value || !enter()) return
  await nextTick()
  // Someone who lays tiles does not want a phone's keyboard over the board.
  if (isTyped) await focusField(nextField())
  const added =
    props.sheet.entries[at]!.type === 'stopped' ? undefined : turns.value[scored.value.lines[at]!.turnsBefore]
  announcer.announce([added && `${added.sentence}.`, added?.turn.note, heading.value].filter(Boolean).join(' '))
}

defineExpose({ submit, isEmpty })

function thenFocus(action: () => void): void {
  action()
  void focusField('sheet-kind')
}

function setLastRack(seat: number, text: string): void {
  const { names, lastRacks } = props.sheet
  emit('change', { lastRacks: names.map((_, at) => (at === seat ? text : (lastRacks[at] ?? ''))) }, `lastRack${seat}`)
}
</script>

<template>
  <template v-if="!isHidden">
    <TurnForm
      ref="form"
      v-model="draft"
      :names="sheet.names"
      :heading="heading"
      :problem="problem"
      :submit-label="t(isCorrecting ? 'save' : 'add')"
      @submit="submit"
    >
      <template #steps><slot name="steps" /></template>
      <div v-if="chosen !== null" class="wf-col-span-2 wf-flex wf-flex-wrap wf-gap-x-3">
        <template v-if="isCorrecting">
          <LinkButton data-part="sheet-remove" type="button" @click="thenFocus(remove)">{{ t('remove') }}</LinkButton>
          <LinkButton data-part="sheet-insert" type="button" @click="thenFocus(insertBefore)">{{
            t('insert')
          }}</LinkButton>
        </template>
        <LinkButton data-part="sheet-cancel" type="button" @click="thenFocus(() => choose(null))">{{
          texts.t('cancel')
        }}</LinkButton>
      </div>
    </TurnForm>
    <div v-for="asked in scored.ending?.asked" :key="asked.seat" class="wf-px-3 wf-pb-2">
      <SheetField
        data-part="sheet-last-rack"
        :model-value="sheet.lastRacks[asked.seat] ?? ''"
        :label="t(isStopped ? 'optionalLastRack' : 'lastRack', { name: sheet.names[asked.seat]! })"
        :aria-invalid="!!asked.fault"
        @update:model-value="setLastRack(asked.seat, $event)"
      />
      <p role="status" class="wf-text-danger">{{ asked.fault && describeSheetFault(texts, asked.fault) }}</p>
    </div>
    <InSideColumn>
      <SheetRows
        class="!wf-min-h-24 wf-flex-1 wf-basis-0 !wf-overscroll-auto wf-border-y wf-border-border"
        :sheet="sheet"
        :lines="scored.lines"
        :turns="turns"
        :chosen="chosen"
        @choose="(at) => thenFocus(() => choose(at))"
      />
    </InSideColumn>
    <p role="status" class="wf-px-3 wf-text-danger">{{ faultCount ? t('faults', { count: faultCount }) : '' }}</p>
    <div class="wf-flex wf-flex-wrap wf-items-center wf-justify-end wf-gap-1 wf-px-3 wf-py-1.5">
      <ReviewButton v-if="canReview" class="wf-mr-auto !wf-h-9" :disabled="!isSound" @click="emit('review', record)" />
      <RecordButtons
        :scene="{ layout: game.rules.boardLayout.flat(), board: game.board }"
        :players="game.players"
        :record="isSound ? () => record : undefined"
      />
      <slot />
    </div>
    <LiveAnnouncer :lines="announcer.lines.value"
  /></template>
</template>
