<script setup lang="ts">
import { FilePlus, Users } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import type { Rules } from '../../../../../core/game/rules'
import type { Placement } from '../../../../../core/game/types'
import type { KnownTiles } from '../../../../../core/languages/tileSets'
import { nameOfTileSet } from '../../../../../core/languages/tileSetSchema'
import type { GameRecord } from '../../../../../core/records/record'
import { IconButton, TextButton } from '../../../ui/buttons'
import { useTexts } from '../../../ui/useTexts'
import { stepsOfKey } from '../stepsOfKey'
import PlayersForm from './PlayersForm.vue'
import { scoreSheet } from './scoring'
import { SHEET_VERSION, type Sheet, type SheetHead } from './sheet'
import SheetEditor from './SheetEditor.vue'
import SheetSteps from './SheetSteps.vue'
import { useSheetSteps } from './useSheetSteps'
import { SHEET_TEXTS } from '../../../locales/sets/scoreSheet'

const {
  tiles,
  rules,
  laid = [],
  canReview = true,
} = defineProps<{
  /** The tiles and the rules that a new sheet starts with. */
  tiles: KnownTiles
  rules: Rules
  /** Offered beside the named rules. */
  ownRules?: Rules
  /** The tiles on the study's board, which become the play being entered. */
  laid?: readonly Placement[]
  canReview?: boolean
}>()
const emit = defineEmits<{
  /** The board should show the position after this many turns. */
  show: [record: GameRecord, turns: number]
  review: [record: GameRecord]
}>()

const { t } = useTexts(SHEET_TEXTS)
const { sheet, canUndo, canRedo, update, go } = useSheetSteps()
const page = shallowRef<'turns' | 'players' | 'erase'>('turns')
const root = useTemplateRef<HTMLElement>('root')
const editor = useTemplateRef<InstanceType<typeof SheetEditor>>('editor')

const newHead = computed((): SheetHead => {
  const { counts } = tiles
  return { names: [], tileSet: nameOfTileSet(tiles) ?? (counts ? { ...tiles, counts } : 'english'), rules }
})

defineExpose({
  /** Enters the turn that is in the form, as its own button does. */
  submit: (): void => void editor.value?.submit(),
})

async function open(next: typeof page.value): Promise<void> {
  page.value = next
  await nextTick()
  root.value?.querySelector<HTMLElement>('input, .wf-button')?.focus()
}

function change(fields: Partial<Sheet>, gesture?: string): void {
  update(
    (before) => ({
      version: SHEET_VERSION,
      ...newHead.value,
      entries: [],
      lastRacks: [],
      ...before,
      ...fields,
    }),
    gesture,
  )
}

function savePlayers(head: SheetHead): void {
  change(head)
  void open('turns')
}

function erase(): void {
  update(() => undefined)
  void open('turns')
}

watch(sheet, (now, before) => !now && emit('show', scoreSheet({ ...before!, entries: [] }).record, 0))

function step(count: number): void {
  const hadSheet = !!sheet.value
  go(count)
  // The button or the field that had the focus goes with its page.
  if (page.value !== 'turns' || hadSheet !== !!sheet.value) void open('turns')
}

// The keys work from the board too, in place of its own. In a field that is being typed in, they are the field's.
useEventListener(
  () => root.value?.closest<HTMLElement>('[data-part=study]') ?? root.value,
  'keydown',
  (event: KeyboardEvent) => {
    const count = stepsOfKey(event)
    const isFormEmpty = page.value === 'turns' && editor.value?.isEmpty
    const isTyping = event.target instanceof HTMLInputElement && !!event.target.value && !isFormEmpty
    if (!count || isTyping || !root.value?.isConnected) return
    event.preventDefault()
    event.stopPropagation()
    step(count)
  },
  { capture: true },
)
</script>

<template>
  <div ref="root" data-part="score-sheet" class="wf-scroller wf-flex wf-flex-1 wf-flex-col">
    <SheetSteps
      v-if="!sheet && (canUndo || canRedo)"
      class="wf-self-end wf-px-3"
      :can-undo="canUndo"
      :can-redo="canRedo"
      @go="step"
    />
    <PlayersForm
      v-if="!sheet || page === 'players'"
      :head="sheet ?? newHead"
      :own-rules="ownRules"
      @save="savePlayers"
    />
    <div
      v-else-if="page === 'erase'"
      role="group"
      :aria-label="t('eraseWarning')"
      class="wf-grid wf-grid-cols-2 wf-gap-2 wf-p-3"
    >
      <p class="wf-col-span-2">{{ t('eraseWarning') }}</p>
      <TextButton @click="open('turns')">{{ t('cancel') }}</TextButton>
      <TextButton data-part="sheet-erase" is-primary @click="erase">{{ t('erase') }}</TextButton>
    </div>
    <SheetEditor
      v-if="sheet"
      ref="editor"
      :is-hidden="page !== 'turns'"
      :sheet="sheet"
      :laid="laid"
      :can-review="canReview"
      @change="change"
      @show="(record, turns) => emit('show', record, turns)"
      @review="emit('review', $event)"
    >
      <template #steps><SheetSteps :can-undo="canUndo" :can-redo="canRedo" @go="step" /></template>
      <IconButton data-part="sheet-players" :icon="Users" :label="t('players')" @click="open('players')" />
      <IconButton data-part="sheet-new" :icon="FilePlus" :label="t('newSheet')" @click="open('erase')" />
    </SheetEditor>
  </div>
</template>
