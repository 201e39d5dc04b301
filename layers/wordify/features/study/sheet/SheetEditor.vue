<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue'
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
import { scoreSheet } from './scoring'
import { MAX_ENTRIES, seatAfter, type Sheet } from './sheet'
import SheetField from './SheetField.vue'
import SheetRows from './SheetRows.vue'
import TurnForm from './TurnForm.vue'
import { useTurnEntry } from './useTurnEntry'
import { describeSheetFault } from './sentences'
import { SHEET_TEXTS } from '../../../locales/sets/scoreSheet'

// The slot follows the buttons that save the game.
const props = defineProps<{ sheet: Sheet; laid: readonly Placement[]; canReview: boolean }>()
const emit = defineEmits<{
  change: [fields: Partial<Sheet>]
  show: [record: GameRecord, turns: number]
  review: [record: GameRecord]
}>()

const texts = useTexts(SHEET_TEXTS)
const { t } = texts
const announcer = useAnnouncer()

const scored = computed(() => scoreSheet(props.sheet))
const record = computed(() => scored.value.record)
const positions = computed(() => positionsOf(record.value))
const turns = computed(() => describeTurns(texts, record.value, positions.value))
const faultCount = computed(() => scored.value.lines.filter(({ fault }) => fault).length)
const isSound = computed(() => turns.value.length > 0 && !faultCount.value)

const { draft, fault, chosen, isCorrecting, index, choose, lay, insertBefore, remove, enter } = useTurnEntry(
  () => props.sheet,
  (entries) => emit('change', { entries }),
)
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
  const line = isCorrecting.value ? scored.value.lines[index.value] : undefined
  const name = names[line?.seat ?? seatAfter(entries.slice(0, index.value), names.length)]!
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
  ;(element?.querySelector<HTMLElement>(`[data-part="${part}"]`) ?? element?.querySelector('select'))?.focus()
}

async function submit(): Promise<void> {
  const [at, hasRack, isTyped] = [shown.value, !!draft.value.rack, !props.laid.length]
  if (isFull.value || !enter()) return
  // Someone who lays tiles does not want a phone's keyboard over the board.
  await (isTyped ? focusField(hasRack ? 'sheet-rack' : 'sheet-move') : nextTick())
  announcer.announce(`${turns.value[at]!.sentence}. ${heading.value}`)
}

defineExpose({ submit })

function thenFocus(action: () => void): void {
  action()
  void focusField('sheet-kind')
}

function setLastRack(seat: number, text: string): void {
  const { names, lastRacks } = props.sheet
  emit('change', { lastRacks: names.map((_, at) => (at === seat ? text : (lastRacks[at] ?? ''))) })
}
</script>

<template>
  <TurnForm
    ref="form"
    v-model="draft"
    :heading="heading"
    :problem="problem"
    :submit-label="t(isCorrecting ? 'save' : 'add')"
    @submit="submit"
  >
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
      :label="t('lastRack', { name: sheet.names[asked.seat]! })"
      :aria-invalid="!!asked.fault"
      @update:model-value="setLastRack(asked.seat, $event)"
    />
    <p role="status" class="wf-text-danger">{{ asked.fault && describeSheetFault(texts, asked.fault) }}</p>
  </div>
  <SheetRows
    class="!wf-min-h-32 wf-flex-1 wf-basis-0 !wf-overscroll-auto wf-border-y wf-border-border"
    :sheet="sheet"
    :lines="scored.lines"
    :turns="turns"
    :chosen="chosen"
    @choose="(at) => thenFocus(() => choose(at))"
  />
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
  <LiveAnnouncer :lines="announcer.lines.value" />
</template>
