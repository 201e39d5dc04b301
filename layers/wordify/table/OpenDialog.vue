<script setup lang="ts">
import { watchEffect } from 'vue'
import type { UnseenLetter } from '../../../core/game/unseen'
import type { KnownTiles } from '../../../core/languages/tileSets'
import type { Dialog } from '../browser/useOverlays'
import DefinitionDialog from '../features/chat/DefinitionDialog.vue'
import MeaningDialog from '../features/chat/MeaningDialog.vue'
import ChallengeConfirmation from '../features/controls/ChallengeConfirmation.vue'
import { controlsContext } from '../features/controls/context'
import ExchangePicker from '../features/controls/ExchangePicker.vue'
import KeyList from '../features/controls/KeyList.vue'
import CautiousConfirmation from '../features/controls/CautiousConfirmation.vue'
import PassConfirmation from '../features/controls/PassConfirmation.vue'
import ResignConfirmation from '../features/controls/ResignConfirmation.vue'
import type { HostAction } from '../features/menu/hostActions'
import MoreMenu from '../features/menu/MoreMenu.vue'
import BlankPicker from '../features/rack/BlankPicker.vue'
import UnseenTiles from '../features/scores/UnseenTiles.vue'
import SettingsDialog from '../features/settings/SettingsDialog.vue'
import type { PlayerPreferences } from '../features/settings/usePreferences'
import type { TileActions } from '../input/useTileActions'
import type { DraftStore } from '../stores/draft'
import type { GameStore } from '../stores/game'
import ModalDialog from '../ui/ModalDialog.vue'
import { useTexts } from '../ui/useTexts'

const props = defineProps<{
  dialog: Dialog
  game: GameStore
  draft: DraftStore
  tileActions: TileActions
  tiles: KnownTiles
  unseen: UnseenLetter[] | null
  preferences: PlayerPreferences
  actions: readonly HostAction[]
  isShared: boolean
  offersResign: boolean
  offersNewGame: boolean
  onNewGame: () => unknown
  onClose: () => void
}>()

const { turn } = controlsContext.use()
const { t } = useTexts()

/** The game goes on behind a dialog, and can take away what it was about. */
function stillApplies(open: Dialog): boolean {
  if (open.name === 'blank') return props.draft.tiles.has(open.tileId)
  if (open.name === 'unseen') return !!props.unseen
  if (open.name === 'resign') return props.offersResign && open.seat === props.game.current.mySeat
  if (open.name === 'challenge' || open.name === 'accept')
    return props.game.canChallenge && open.moveCount === props.game.current.moves.length
  if (open.name === 'newGame') return props.offersNewGame
  return props.game.isMyTurn || (open.name !== 'pass' && open.name !== 'exchange')
}
watchEffect(() => stillApplies(props.dialog) || props.onClose())

function startNewGame(): void {
  props.onClose()
  props.onNewGame()
}
</script>

<template>
  <BlankPicker
    v-if="dialog.name === 'blank'"
    :tile-id="dialog.tileId"
    :tile-actions="tileActions"
    :tiles="tiles"
    @close="onClose"
  />
  <ExchangePicker
    v-else-if="dialog.name === 'exchange'"
    :draft="draft"
    :tiles="tiles"
    :game="game.current"
    :is-waiting="!turn.canMove.value"
    @exchange="turn.exchange"
    @close="onClose"
  />
  <PassConfirmation v-else-if="dialog.name === 'pass'" />
  <ChallengeConfirmation
    v-else-if="dialog.name === 'challenge' || dialog.name === 'accept'"
    :is-accepting="dialog.name === 'accept'"
  />
  <ResignConfirmation v-else-if="dialog.name === 'resign'" :seat="dialog.seat" :is-shared="isShared" />
  <CautiousConfirmation
    v-else-if="dialog.name === 'newGame'"
    :title="t('newGameTitle')"
    :warning="t('newGameWarning')"
    :action="t('newGame')"
    @confirm="startNewGame"
    @close="onClose"
  />
  <MoreMenu v-else-if="dialog.name === 'more'" v-bind="{ actions, offersResign, offersNewGame }">
    <template v-if="$slots.menu" #default><slot name="menu" /></template>
  </MoreMenu>
  <ModalDialog v-else-if="dialog.name === 'unseen' && unseen" :title="t('unseen')" @close="onClose">
    <UnseenTiles :letters="unseen" :in-bag="game.current.tilesRemaining" :tiles="tiles" />
  </ModalDialog>
  <DefinitionDialog v-else-if="dialog.name === 'definition'" :word="dialog.word" @close="onClose" />
  <MeaningDialog v-else-if="dialog.name === 'meaning'" :word="dialog.word" @close="onClose" />
  <SettingsDialog
    v-else-if="dialog.name === 'settings'"
    :preferences="preferences.current.value"
    @choose="preferences.choose"
    @close="onClose"
  />
  <KeyList v-else-if="dialog.name === 'keys'" @close="onClose" />
</template>
