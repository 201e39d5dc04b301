<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import { MAX_PLAYERS, MIN_PLAYERS } from '../../../../../core/game/limits'
import { plainLine } from '../../../../../core/game/plainLine'
import { LANGUAGE_INFO, LANGUAGES, type Language } from '../../../../../core/languages/languages'
import { TextButton } from '../../../ui/buttons'
import SheetField from './SheetField.vue'
import SheetSelect from './SheetSelect.vue'
import { SHEET_TEXTS } from '../../../locales/sets/scoreSheet'
import { useTexts } from '../../../ui/useTexts'

// `names` is empty for a new sheet.
const props = defineProps<{ names: readonly string[]; language: Language }>()
const emit = defineEmits<{ save: [names: string[], language: Language] }>()

const { t } = useTexts(SHEET_TEXTS)
const typed = ref(Array.from({ length: MAX_PLAYERS }, (_, seat) => props.names[seat] ?? ''))
const tiles = shallowRef(props.language)

function save(): void {
  const names = typed.value.map(
    (name, seat) => plainLine(name) || (seat < MIN_PLAYERS ? t('player', { number: seat + 1 }) : ''),
  )
  emit('save', names.filter(Boolean), tiles.value)
}
</script>

<template>
  <form class="wf-grid wf-grid-cols-2 wf-items-end wf-gap-2 wf-p-3" @submit.prevent="save">
    <p class="wf-col-span-2 wf-text-muted">{{ t('introduction') }}</p>
    <SheetField
      v-for="(_, seat) in typed"
      :key="seat"
      v-model="typed[seat]!"
      data-part="sheet-name"
      autocapitalize="words"
      :label="t(seat < MIN_PLAYERS ? 'player' : 'optionalPlayer', { number: seat + 1 })"
    />
    <SheetSelect
      v-model="tiles"
      :label="t('tiles')"
      :options="LANGUAGES"
      :name-of="(code) => LANGUAGE_INFO[code].name"
    />
    <TextButton data-part="sheet-start" type="submit" is-primary>{{ t(names.length ? 'save' : 'start') }}</TextButton>
  </form>
</template>
