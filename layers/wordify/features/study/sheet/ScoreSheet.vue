<script setup lang="ts">
import { FilePlus, Users } from '@lucide/vue'
import { computed, nextTick, shallowRef, useTemplateRef } from 'vue'
import type { Rules } from '../../../../../core/game/rules'
import type { Placement } from '../../../../../core/game/types'
import type { KnownTiles } from '../../../../../core/languages/tileSets'
import { nameOfTileSet } from '../../../../../core/languages/tileSetSchema'
import type { GameRecord } from '../../../../../core/records/record'
import { useStoredRecord } from '../../../browser/useStoredRecord'
import { IconButton, TextButton } from '../../../ui/buttons'
import { useTexts } from '../../../ui/useTexts'
import PlayersForm from './PlayersForm.vue'
import { scoreSheet } from './scoring'
import { SHEET_KEY, SHEET_VERSION, sheetSchema, type Sheet, type SheetHead } from './sheet'
import SheetEditor from './SheetEditor.vue'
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
const { record: sheet, update } = useStoredRecord(() => SHEET_KEY, sheetSchema)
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
  root.value?.querySelector<HTMLElement>('input, button')?.focus()
}

function change(fields: Partial<Sheet>): void {
  update((before) => ({
    version: SHEET_VERSION,
    ...newHead.value,
    entries: [],
    lastRacks: [],
    ...before,
    ...fields,
  }))
}

function savePlayers(head: SheetHead): void {
  change(head)
  void open('turns')
}

function erase(): void {
  emit('show', scoreSheet({ ...sheet.value!, entries: [] }).record, 0)
  update(() => undefined)
  void open('turns')
}
</script>

<template>
  <div ref="root" data-part="score-sheet" class="wf-scroller wf-flex wf-flex-1 wf-flex-col">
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
      v-else
      ref="editor"
      :sheet="sheet"
      :laid="laid"
      :can-review="canReview"
      @change="change"
      @show="(record, turns) => emit('show', record, turns)"
      @review="emit('review', $event)"
    >
      <IconButton data-part="sheet-players" :icon="Users" :label="t('players')" @click="open('players')" />
      <IconButton data-part="sheet-new" :icon="FilePlus" :label="t('newSheet')" @click="open('erase')" />
    </SheetEditor>
  </div>
</template>
