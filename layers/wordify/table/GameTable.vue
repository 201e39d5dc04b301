<script setup lang="ts">
import { computed, toRef, useTemplateRef } from 'vue'
import { unseenTiles } from '../../../core/game/unseen'
import PlayBoard from '../features/board/PlayBoard.vue'
import ChatPanel from '../features/chat/ChatPanel.vue'
import WordCard from '../features/chat/WordCard.vue'
import MoveCelebration from '../features/move-effects/MoveCelebration.vue'
import DraggedTile from '../features/rack/DraggedTile.vue'
import GameRecordButtons from '../features/record/GameRecordButtons.vue'
import HintButton from '../features/review/HintButton.vue'
import { LazyReview } from '../features/review/LazyReview'
import ReviewButton from '../features/review/ReviewButton.vue'
import PotentialScore from '../features/scores/PotentialScore.vue'
import { provideComputers } from '../features/scores/seatLabels'
import ResultCard from '../features/scores/ResultCard.vue'
import ScorePanel from '../features/scores/ScorePanel.vue'
import UnseenTiles from '../features/scores/UnseenTiles.vue'
import { describeResult } from '../locales/sentences'
import { flag } from '../ui/flag'
import { BOARD_TAB_STOP, focusIn } from '../ui/focus'
import IconTooltip from '../ui/IconTooltip.vue'
import LiveAnnouncer from '../ui/LiveAnnouncer.vue'
import SidePanel from '../ui/SidePanel.vue'
import { provideTexts } from '../ui/useTexts'
import { assembleTable } from './assembleTable'
import HistoryPanel from './HistoryPanel.vue'
import IgnoredKeyNotice from './IgnoredKeyNotice.vue'
import OpenDialog from './OpenDialog.vue'
import type { GameSource, HostCallbacks, TableSettings } from './options'
import PanelNotice from './PanelNotice.vue'
import PlayerTray from './PlayerTray.vue'
import type { TableSlots } from './slots'
import StatusLine from './StatusLine.vue'
import ToolBar from './ToolBar.vue'

// A game, given options that are already checked.
const props = defineProps<{ source: GameSource; settings: TableSettings; host: HostCallbacks }>()
const slots = defineSlots<TableSlots>()

const root = useTemplateRef<HTMLElement>('root')
const texts = provideTexts(() => props.settings)
const { t } = texts
const table = assembleTable({ root, texts, source: props.source, settings: toRef(props, 'settings'), host: props.host })
const { session, announcer, device, overlays, replay, result, input, preferences, lookUps } = table
const { scene, draftView, freshMove, notice, isChatUnread } = table
const { game, draft, chat, status } = table.stores
const { hints, canReview, review, record } = table.advice
const { shown, counted, isOn: isReplaying } = replay
const { isRackHidden, withoutSeatIfShared } = device

// The unseen tiles would give a hidden rack away.
const unseen = computed(() => (isRackHidden.value ? null : unseenTiles(counted.value, props.settings.tiles)))
const hasDictionary = computed(() => props.settings.isLocal && !game.hidesVerdicts)
const hasChat = computed(() =>
  props.settings.isLocal
    ? hasDictionary.value
    : status.services.chat || !!chat.log.entries.length || !!slots['no-chat'],
)
const hasSideRoom = computed(
  () => overlays.hasRoomToSpare.value || (!hasChat.value && overlays.isCompact.value === false),
)
const hasUnseenDocked = computed(() => !!unseen.value && hasSideRoom.value && !result.isShown.value)

const isUnderWay = computed(() => !!game.current.players.length && !game.current.ended)
const offersResign = computed(() => props.settings.canResign && game.isPlaying)
provideComputers(() => props.settings.computers)
const offersNewGame = computed(() => props.settings.isLocal && !!props.host.onPlayAgain && isUnderWay.value)

const focusBoard = (): void => focusIn(root.value, BOARD_TAB_STOP)

defineExpose({ session, status })
</script>

<template>
  <div
    ref="root"
    class="wordify"
    role="group"
    tabindex="-1"
    :aria-label="t('game')"
    :lang="texts.locale"
    v-bind="preferences.attributes.value"
    @keydown="review.isOpen.value || input.onKeydown($event)"
  >
    <div v-if="$slots.banner && !review.isOpen.value" class="wf-banner">
      <slot name="banner" :focus-board="focusBoard" />
    </div>
    <LazyReview
      v-if="review.isOpen.value"
      :record="record()"
      :full-record="host.fullRecord"
      :adviser="settings.adviser!"
      :my-seat="game.current.mySeat"
      :link-to="host.linkTo"
      @close="review.close"
    />
    <div v-else class="wf-frame">
      <div
        class="wf-layout"
        :data-result="flag(result.isShown.value)"
        :data-over="flag(game.current.ended && !isReplaying)"
      >
        <ToolBar
          :overlays="overlays"
          :has-chat="hasChat"
          :is-chat-unread="isChatUnread"
          :has-dictionary="hasDictionary"
        >
          <template v-if="$slots.actions" #default>
            <slot name="actions" :is-my-turn="game.isMyTurn" :is-over="game.current.ended" />
          </template>
        </ToolBar>
        <ScorePanel
          class="wf-scores"
          :game="withoutSeatIfShared(shown)"
          :is-open="overlays.panel.value === 'scores'"
          :has-unseen="!!unseen && !isReplaying"
          :hides-presence="settings.isLocal || status.isLost"
          :levels="settings.computers"
          :invited-seats="settings.invitedSeats"
          :word-list="settings.wordList"
          :word-list-size="settings.wordListSize"
          :scored="isReplaying ? undefined : freshMove?.move"
          @close="overlays.showPanel(null)"
          @unseen="overlays.openDialog({ name: 'unseen' })"
        >
          <PanelNotice v-if="notice?.place === 'scores'" :notice="notice.notice" />
        </ScorePanel>
        <PotentialScore
          v-if="game.isPlaying || (game.isSeated && game.current.ended)"
          class="wf-potential"
          :points="draftView.points"
          :hint="t(isReplaying ? 'replay' : game.current.ended ? 'gameOver' : (draftView.hint ?? 'potentialScore'))"
        />
        <PlayBoard
          :class="{ 'wf-replaying': isReplaying }"
          :scene="scene"
          :input="input"
          :hides-draft="isReplaying || isRackHidden"
        >
          <MoveCelebration
            v-if="freshMove?.isBingo || freshMove?.isWin"
            :key="game.current.moves.length"
            :fresh-move="freshMove"
            :result="describeResult(texts, withoutSeatIfShared(game.current))"
          />
          <WordCard
            v-if="lookUps.pressed.value"
            :key="lookUps.pressed.value.square"
            v-bind="lookUps.pressed.value"
            :is-shared="!settings.isLocal"
            @define="lookUps.define"
            @close="lookUps.closeCard"
          />
        </PlayBoard>
        <PlayerTray :game="game" :replay="replay" :input="input" :device="device" @announce="announcer.announce">
          <template #status>
            <StatusLine
              :game="game"
              :replay="replay"
              :result="result"
              :notice="notice"
              :device="device"
              :tile-actions="input.tileActions"
              :is-game-gone="status.problem?.reason === 'gameGone'"
            >
              <slot name="offer" :focus-board="focusBoard"
            /></StatusLine>
          </template>
          <HintButton
            v-if="hints.isOffered.value"
            :aria-disabled="!game.isMyTurn"
            @mousedown.prevent="input.tileActions.keepFocusOnBoard"
            @click="game.isMyTurn && hints.next()"
          />
        </PlayerTray>
        <HistoryPanel
          :full-record="host.fullRecord"
          class="wf-history"
          :game="game"
          :game-id="source.gameId"
          :replay="replay"
          :overlays="overlays"
          :device="device"
          :settings="settings"
          :on-define="lookUps.isOffered.value ? lookUps.define : undefined"
        >
          <PanelNotice v-if="notice?.place === 'history'" :notice="notice.notice" />
        </HistoryPanel>
        <div class="wf-side">
          <ResultCard
            v-if="result.isShown.value"
            class="wf-result"
            :game="withoutSeatIfShared(game.current)"
            :on-play-again="host.onPlayAgain"
            @close="result.dismiss"
          >
            <GameRecordButtons
              :full-record="host.fullRecord"
              :game="game.current"
              :shown="shown"
              :tiles="settings.tiles"
            />
            <template #notice><PanelNotice v-if="notice?.place === 'result'" :notice="notice.notice" /></template>
            <template v-if="canReview" #buttons><ReviewButton @click="review.open" /></template>
          </ResultCard>
          <SidePanel v-if="hasUnseenDocked" class="wf-flex-none" :title="t('unseen')">
            <UnseenTiles
              class="wf-px-3 wf-pt-2 wf-text-xs ![--wf-size:26px]"
              :data-part="overlays.dialog.value?.name === 'unseen' ? undefined : 'unseen'"
              :letters="unseen!"
              :in-bag="shown.tilesRemaining"
              :tiles="settings.tiles"
            />
          </SidePanel>
          <ChatPanel
            v-if="hasChat"
            class="wf-chat"
            :can-chat="settings.canChat && status.canChat && !isRackHidden"
            :hides-log="isRackHidden"
            :is-observer="!game.isSeated && !!game.current.players.length"
            :is-dictionary="settings.isLocal"
          >
            <PanelNotice v-if="notice?.place === 'chat'" :notice="notice.notice" />
            <template v-if="isRackHidden" #no-chat>{{ t('dictionaryHidden') }}</template>
            <template v-else-if="$slots['no-chat']" #no-chat><slot name="no-chat" /></template>
          </ChatPanel>
        </div>
      </div>
      <OpenDialog
        v-if="overlays.dialog.value"
        :dialog="overlays.dialog.value"
        :game="game"
        :draft="draft"
        :tile-actions="input.tileActions"
        :tiles="settings.tiles"
        :unseen="unseen"
        :preferences="preferences"
        :actions="settings.actions"
        :is-shared="device.isShared.value"
        :offers-resign="offersResign"
        :offers-new-game="offersNewGame"
        @new-game="host.onPlayAgain?.()"
        @close="overlays.closeDialog"
      >
        <template v-if="$slots.menu" #menu><slot name="menu" /></template>
      </OpenDialog>
    </div>
    <slot name="page" :game="game" :status="status" />
    <IgnoredKeyNotice :reason="input.ignoredKey.value" />
    <DraggedTile :drag="input.drag" />
    <IconTooltip :root="root" />
    <LiveAnnouncer :lines="announcer.lines.value" />
  </div>
</template>

<style src="../assets/generated.css"></style>
