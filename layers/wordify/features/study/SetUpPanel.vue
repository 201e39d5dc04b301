<script setup lang="ts">
import { shallowRef, useId, watch } from 'vue'
import { turnsToEnd } from '../../../../core/game/ending'
import type { Seat } from '../../../../core/game/game'
import { labelled } from '../../locales/sentences'
import { TextButton } from '../../ui/buttons'
import { useTexts } from '../../ui/useTexts'
import { scorelessTurnsIn, turnsTowardsFrom, withPlayer, type StudyPosition } from './position'
import { STUDY_TEXTS } from '../../locales/sets/study'

// All of a position that is not laid by hand. `cgp` is the position as text.
const props = defineProps<{ position: StudyPosition; names: readonly string[]; cgp: string }>()
const emit = defineEmits<{ edit: [next: StudyPosition, gesture?: unknown]; open: [cgp: string]; clear: [] }>()

const MOST_POINTS = 9999

const { t } = useTexts(STUDY_TEXTS)
const id = useId()
const text = shallowRef('')
const copyResult = shallowRef<'copied' | 'notCopied'>()
watch(
  () => props.cgp,
  (cgp) => {
    text.value = cgp
    copyResult.value = undefined
  },
  { immediate: true },
)

function setScore(seat: Seat, { target }: Event): void {
  const field = target as HTMLInputElement
  if (field.validity.valid) emit('edit', withPlayer(props.position, seat, { score: field.valueAsNumber }), field)
}

function setScorelessTurns({ target }: Event): void {
  const field = target as HTMLInputElement
  if (!field.validity.valid) return
  const turnsTowards = turnsTowardsFrom(field.valueAsNumber, props.position.rules)
  emit('edit', { ...props.position, turnsTowards, ended: false }, field)
}

async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(props.cgp)
    copyResult.value = 'copied'
  } catch {
    copyResult.value = 'notCopied'
  }
}
</script>

<template>
  <p class="wf-p-1 wf-text-xs wf-text-muted">{{ t('setUpHint') }}</p>
  <div v-for="(name, seat) in names" :key="seat" class="wf-flex wf-items-center wf-gap-3 wf-p-1">
    <label class="wf-flex wf-min-w-0 wf-flex-1 wf-items-center wf-justify-between wf-gap-2">
      <span class="wf-truncate">{{ t('scoreOf', { name }) }}</span>
      <input
        data-part="score-input"
        class="wf-field wf-h-9 !wf-w-22 wf-flex-none wf-rounded-lg invalid:wf-border-danger"
        type="number"
        required
        :min="-MOST_POINTS"
        :max="MOST_POINTS"
        :value="position.players[seat]!.score"
        @input="setScore(seat, $event)"
        @change="($event.target as HTMLInputElement).reportValidity()"
      />
    </label>
    <label class="wf-flex wf-min-h-9 wf-flex-none wf-items-center wf-gap-1.5 wf-text-xs">
      <input
        data-part="side-to-move"
        class="wf-study-radio"
        type="radio"
        :name="id"
        :checked="seat === position.toMove"
        :aria-label="labelled({ t }, t('toMove'), name)"
        @change="emit('edit', { ...position, toMove: seat, ended: false })"
      />{{ t('toMove') }}
    </label>
  </div>
  <label class="wf-flex wf-items-center wf-justify-between wf-gap-2 wf-p-1">
    {{ t(`${position.rules.ending}SoFar`) }}
    <input
      data-part="scoreless-input"
      class="wf-field wf-h-9 !wf-w-22 wf-flex-none wf-rounded-lg invalid:wf-border-danger"
      type="number"
      required
      min="0"
      :max="turnsToEnd(position.rules, names.length) - 1"
      :value="scorelessTurnsIn(position)"
      @input="setScorelessTurns"
      @change="($event.target as HTMLInputElement).reportValidity()"
    />
  </label>
  <form class="wf-p-1" @submit.prevent="emit('open', text)">
    <label class="wf-text-xs wf-text-muted">
      {{ t('positionText') }}
      <textarea
        v-model="text"
        data-part="cgp"
        class="wf-field wf-mt-1 wf-block wf-resize-none wf-break-all wf-rounded-lg wf-py-1.5 wf-text-text"
        rows="3"
        autocapitalize="off"
        spellcheck="false"
        @focus="($event.target as HTMLTextAreaElement).select()"
      />
    </label>
    <div class="wf-mt-2 wf-flex wf-flex-wrap wf-gap-1.5 *:wf-flex-auto">
      <TextButton data-part="open-cgp" type="submit">{{ t('open') }}</TextButton>
      <TextButton data-part="copy-cgp" @click="copy">{{ t('copy') }}</TextButton>
      <TextButton data-part="clear-board" @click="emit('clear')">{{ t('clear') }}</TextButton>
    </div>
    <p class="wf-mt-1 wf-text-xs wf-text-muted" role="status">{{ copyResult && t(copyResult) }}</p>
  </form>
</template>
