<script setup lang="ts">
import { watchEffect } from 'vue'
import type { Dialog } from '../browser/useOverlays'
import ExchangePicker from '../features/controls/ExchangePicker.vue'
import KeyList from '../features/controls/KeyList.vue'
import PassConfirmation from '../features/controls/PassConfirmation.vue'
import BlankPicker from '../features/rack/BlankPicker.vue'
import UnseenTiles from '../features/scores/UnseenTiles.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import { useTexts } from '../ui/useTexts'
import type { Table } from './context'

const props = defineProps<{ table: Table }>()

const { game, draft, unseen, overlays, input, settings } = props.table
const { dialog, closeDialog } = overlays
const { t } = useTexts()

/** The game goes on behind a dialog, and can take away what it was about. */
function stillApplies(open: Dialog): boolean {
  if (open.name === 'blank') return draft.tiles.has(open.tileId)
  if (open.name === 'unseen') return !!unseen.value
  return open.name === 'keys' || game.isMyTurn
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
  <KeyList v-else-if="dialog?.name === 'keys'" @close="closeDialog" />
</template>
