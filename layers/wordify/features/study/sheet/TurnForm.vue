<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { OVERTIME_PENALTY } from '../../../../../core/game/rules'
import { takesTurn } from '../../../../../core/game/turnOrder'
import { TextButton } from '../../../ui/buttons'
import { ENTRY_TYPES, isOutOfTurn, type SheetEntry } from './sheet'
import SheetField from './SheetField.vue'
import SheetSelect from './SheetSelect.vue'
import { CHALLENGE_BONUS } from './turns'
import { ENTRY_NAMES } from './sentences'
import { SHEET_TEXTS } from '../../../locales/sets/scoreSheet'
import { useTexts } from '../../../ui/useTexts'

const props = defineProps<{ names: readonly string[]; heading: string; problem: string; submitLabel: string }>()
const emit = defineEmits<{ submit: [] }>()
const entry = defineModel<SheetEntry>({ required: true })

const { t } = useTexts(SHEET_TEXTS)
const change = (fields: Partial<SheetEntry>): void => void (entry.value = { ...entry.value, ...fields })

const textField = computed(
  () =>
    ({
      boardMove: { label: t('squareAndWord'), placeholder: t('examplePlay') },
      exchange: { label: t('tilesOrNumber') },
      challengeBonus: { label: t('sheetPoints'), placeholder: String(CHALLENGE_BONUS), inputmode: 'numeric' },
      timePenalty: { label: t('pointsLost'), placeholder: String(OVERTIME_PENALTY), inputmode: 'numeric' },
    })[entry.value.type as string],
)

// A phone's keyboard may leave little room.
const message = useTemplateRef<HTMLElement>('message')
watch(
  () => props.problem,
  (problem) => problem && message.value!.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <form
    class="wf-grid wf-grid-cols-2 wf-items-end wf-gap-x-2 wf-gap-y-1 wf-px-3 wf-py-2"
    :aria-label="heading"
    @submit.prevent="emit('submit')"
  >
    <div class="wf-col-span-2 wf-flex wf-items-center">
      <p data-part="sheet-turn" class="wf-flex-1 wf-truncate wf-font-semibold">{{ heading }}</p>
      <slot name="steps" />
    </div>
    <SheetSelect
      data-part="sheet-kind"
      :model-value="entry.type"
      :label="t('kind')"
      :options="ENTRY_TYPES"
      :name-of="(type) => t(ENTRY_NAMES[type])"
      @update:model-value="change({ type: $event, text: '' })"
    />
    <SheetField
      v-if="takesTurn(entry)"
      data-part="sheet-rack"
      :model-value="entry.rack"
      :label="t('sheetRack')"
      @update:model-value="change({ rack: $event })"
    />
    <SheetSelect
      v-else-if="isOutOfTurn(entry)"
      data-part="sheet-seat"
      :model-value="entry.seat!"
      :label="t('whose')"
      :options="[...names.keys()]"
      :name-of="(seat) => names[seat]!"
      @update:model-value="change({ seat: $event })"
    />
    <div class="wf-col-span-2 wf-grid wf-grid-cols-[minmax(0,1fr)_auto] wf-items-end wf-gap-2">
      <SheetField
        v-if="textField"
        data-part="sheet-move"
        v-bind="textField"
        :model-value="entry.text"
        :aria-invalid="!!problem"
        @update:model-value="change({ text: $event })"
      />
      <!-- The field keeps the focus, so that a phone's keyboard stays up and nothing moves under a second press. -->
      <TextButton data-part="sheet-enter" type="submit" class="wf-col-start-2" is-primary @mousedown.prevent>{{
        submitLabel
      }}</TextButton>
    </div>
    <p
      ref="message"
      data-part="sheet-problem"
      role="alert"
      class="wf-col-span-2 wf-text-danger [overflow-wrap:anywhere]"
    >
      {{ problem }}
    </p>
    <slot />
  </form>
</template>
