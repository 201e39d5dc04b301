<script setup lang="ts">
import { watchEffect } from 'vue'
import { useTable } from '../../composables/table'
import type { Dialog } from '../../composables/useOverlays'
import ExchangePicker from '../controls/ExchangePicker.vue'
import KeyList from '../controls/KeyList.vue'
import PassConfirmation from '../controls/PassConfirmation.vue'
import BlankPicker from '../rack/BlankPicker.vue'
import UnseenTiles from '../scores/UnseenTiles.vue'

const { game, draft, unseen, overlays } = useTable()
const { dialog } = overlays

/** The game goes on behind a dialog, and can take away what it was about. */
function stillApplies(open: Dialog): boolean {
  if (open.name === 'blank') return draft.tiles.has(open.tileId)
  if (open.name === 'unseen') return !!unseen.value
  return open.name === 'keys' || game.isMyTurn
}

watchEffect(() => dialog.value && !stillApplies(dialog.value) && overlays.closeDialog())
</script>

<template>
  <BlankPicker v-if="dialog?.name === 'blank'" :tile-id="dialog.tileId" />
  <ExchangePicker v-else-if="dialog?.name === 'exchange'" />
  <PassConfirmation v-else-if="dialog?.name === 'pass'" />
  <UnseenTiles v-else-if="dialog?.name === 'unseen' && unseen" :letters="unseen" />
  <KeyList v-else-if="dialog?.name === 'keys'" />
</template>
