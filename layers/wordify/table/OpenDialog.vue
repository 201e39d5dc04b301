<script setup lang="ts">
import { watchEffect } from 'vue'
import type { Dialog } from '../browser/useOverlays'
import DefinitionDialog from '../features/chat/DefinitionDialog.vue'
import ExchangePicker from '../features/controls/ExchangePicker.vue'
import KeyList from '../features/controls/KeyList.vue'
import PassConfirmation from '../features/controls/PassConfirmation.vue'
import BlankPicker from '../features/rack/BlankPicker.vue'
import UnseenTiles from '../features/scores/UnseenTiles.vue'
import SettingsDialog from '../features/settings/SettingsDialog.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import { useTexts } from '../ui/useTexts'
import type { Table } from './context'

const props = defineProps<{ table: Table }>()

const { game, draft, unseen, overlays, input, settings, preferences } = props.table
const { dialog, closeDialog } = overlays
const { t } = useTexts()

/** The game goes on behind a dialog, and can take away what it was about. */
function stillApplies(open: Dialog): boolean {
  if (open.name === 'blank') return draft.tiles.has(open.tileId)
  if (open.name === 'unseen') return !!unseen.value
  return game.isMyTurn || (open.name !== 'pass' && open.name !== 'exchange')
}
watchEffect(() => dialog.value && !stillApplies(dialog.value) && closeDialog())
</script>

<template>
  <BlankPicker
    v-if="dialog?.name === 'blank'"
    :tile-id="dialog.tileId"
    :hand="input.hand"
    :tiles="settings.tiles"
    @close="closeDialog"
  />
  <ExchangePicker v-else-if="dialog?.name === 'exchange'" />
  <PassConfirmation v-else-if="dialog?.name === 'pass'" />
  <ModalDialog v-else-if="dialog?.name === 'unseen' && unseen" :title="t('unseen')" @close="closeDialog">
    <UnseenTiles :letters="unseen" :in-bag="game.current.tilesRemaining" :tiles="settings.tiles" />
  </ModalDialog>
  <DefinitionDialog v-else-if="dialog?.name === 'definition'" :word="dialog.word" @close="closeDialog" />
  <SettingsDialog
    v-else-if="dialog?.name === 'settings'"
    :preferences="preferences.current.value"
    @choose="preferences.choose"
    @close="closeDialog"
  />
  <KeyList v-else-if="dialog?.name === 'keys'" @close="closeDialog" />
</template>
