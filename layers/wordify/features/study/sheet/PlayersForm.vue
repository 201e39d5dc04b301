<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import { MAX_PLAYERS, MIN_PLAYERS } from '../../../../../core/game/limits'
import { plainLine } from '../../../../../core/game/plainLine'
import type { Rules } from '../../../../../core/game/rules'
import { NAMED_TILE_SETS } from '../../../../../core/languages/languages'
import { TextButton } from '../../../ui/buttons'
import RulesChoice from '../../rules/RulesChoice.vue'
import { titleOfTileSet } from './sentences'
import type { SheetHead } from './sheet'
import SheetField from './SheetField.vue'
import SheetSelect from './SheetSelect.vue'
import { SHEET_TEXTS } from '../../../locales/sets/scoreSheet'
import { useTexts } from '../../../ui/useTexts'

// A new sheet has no names.
const props = defineProps<{ head: SheetHead; ownRules?: Rules }>()
const emit = defineEmits<{ save: [head: SheetHead] }>()

const OWN_SET = 'own'

const texts = useTexts(SHEET_TEXTS)
const { t } = texts
const { head } = props
const typed = ref(Array.from({ length: MAX_PLAYERS }, (_, seat) => head.names[seat] ?? ''))
const setName = shallowRef(typeof head.tileSet === 'string' ? head.tileSet : OWN_SET)
const setNames = [...new Set([...Object.keys(NAMED_TILE_SETS), setName.value])]
const rules = shallowRef(head.rules)

function save(): void {
  const names = typed.value.map(
    (name, seat) => plainLine(name) || (seat < MIN_PLAYERS ? t('player', { number: seat + 1 }) : ''),
  )
  const tileSet = setName.value === OWN_SET ? head.tileSet : setName.value
  emit('save', { names: names.filter(Boolean), tileSet, rules: rules.value })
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
    <RulesChoice v-model="rules" class="wf-col-span-2 !wf-px-0" :own="ownRules ?? head.rules" />
    <SheetSelect
      v-model="setName"
      data-part="sheet-tiles"
      :label="t('tiles')"
      :options="setNames"
      :name-of="(name) => titleOfTileSet(texts, name)"
    />
    <TextButton data-part="sheet-start" type="submit" is-primary>{{
      t(head.names.length ? 'save' : 'start')
    }}</TextButton>
  </form>
</template>
