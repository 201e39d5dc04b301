<script setup lang="ts">
import { computed, toRef, useTemplateRef } from 'vue'
import PlayBoard from '../features/board/PlayBoard.vue'
import ChatPanel from '../features/chat/ChatPanel.vue'
import MomentCelebration from '../features/moments/MomentCelebration.vue'
import DraggedTile from '../features/rack/DraggedTile.vue'
import GameRecordButtons from '../features/record/GameRecordButtons.vue'
import HintButton from '../features/review/HintButton.vue'
import ReviewButton from '../features/review/ReviewButton.vue'
import ReviewScreen from '../features/review/ReviewScreen.vue'
import PotentialScore from '../features/scores/PotentialScore.vue'
import ResultCard from '../features/scores/ResultCard.vue'
import ScorePanel from '../features/scores/ScorePanel.vue'
import UnseenTiles from '../features/scores/UnseenTiles.vue'
import { flag } from '../ui/flag'
import LiveAnnouncer from '../ui/LiveAnnouncer.vue'
import SidePanel from '../ui/SidePanel.vue'
import { provideTexts } from '../ui/useTexts'
import { assembleTable } from './assembleTable'
import HistoryPanel from './HistoryPanel.vue'
import OpenDialog from './OpenDialog.vue'
import type { GameSource, HostCallbacks, Settings } from './options'
import PanelNotice from './PanelNotice.vue'
import PlayerTray from './PlayerTray.vue'
import ToolBar from './ToolBar.vue'

const props = defineProps<{ source: GameSource; settings: Settings; host: HostCallbacks }>()

const root = useTemplateRef<HTMLElement>('root')
const texts = provideTexts(() => props.settings)
const { t } = texts
const table = assembleTable({ root, texts, source: props.source, settings: toRef(props, 'settings'), host: props.host })
const { game, status, session, overlays, replay, result, input, curtain, addressed } = table
const { scene, draftView, moment, unseen } = table
const { hints, canReview, review, record } = table.advice
const { shown, isOn: isReplaying } = replay

const hasUnseenDocked = computed(() => !!unseen.value && overlays.hasRoomToSpare.value && !result.isShown.value)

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
    v-bind="table.preferences.attributes.value"
    @keydown="review.isOpen.value || input.onKeydown($event)"
  >
    <ReviewScreen
      v-if="review.isOpen.value"
      :record="record()"
      :full-record="host.fullRecord"
      :adviser="settings.adviser!"
      @close="review.close"
    />
    <div v-else class="wf-frame">
      <div class="wf-layout" :data-result="flag(result.isShown.value)">
        <ToolBar :table="table"><slot name="actions" /></ToolBar>
        <ScorePanel
          class="wf-scores"
          :game="addressed(shown)"
          :is-open="overlays.panel.value === 'scores'"
          :has-unseen="!!unseen && !isReplaying"
          :hides-presence="settings.isLocal"
          :levels="settings.computers"
          :word-list="settings.wordList"
          :scored="isReplaying ? undefined : moment?.move"
          @close="overlays.showPanel(null)"
          @unseen="overlays.openDialog({ name: 'unseen' })"
        >
          <PanelNotice :table="table" place="scores" />
        </ScorePanel>
        <PotentialScore
          v-if="game.isSeated"
          class="wf-potential"
          :points="draftView.points"
          :hint="t(isReplaying ? 'replay' : game.current.ended ? 'gameOver' : (draftView.hint ?? 'potentialScore'))"
        />
        <PlayBoard
          :class="{ 'wf-replaying': isReplaying }"
          :scene="scene"
          :input="input"
          :hides-draft="isReplaying || curtain.isDrawn.value"
        >
          <MomentCelebration
            v-if="moment?.isBingo || moment?.isWin"
            :key="game.current.moves.length"
            :moment="moment"
          />
        </PlayBoard>
        <PlayerTray :table="table">
          <HintButton
            v-if="hints.isOffered.value"
            :aria-disabled="!game.isMyTurn"
            @mousedown.prevent="input.hand.keepKeys"
            @click="game.isMyTurn && hints.next()"
          />
        </PlayerTray>
        <HistoryPanel class="wf-history" :table="table"><PanelNotice :table="table" place="history" /></HistoryPanel>
        <div class="wf-side">
          <ResultCard
            v-if="result.isShown.value"
            class="wf-result"
            :game="addressed(game.current)"
            :on-play-again="host.onPlayAgain"
            @close="result.dismiss"
          >
            <GameRecordButtons :game="game.current" :shown="shown" :tiles="settings.tiles" />
            <template #notice><PanelNotice :table="table" place="result" /></template>
            <template v-if="canReview" #buttons><ReviewButton @click="review.open" /></template>
          </ResultCard>
          <SidePanel v-if="hasUnseenDocked" class="wf-flex-none" :title="t('unseen')">
            <UnseenTiles
              class="wf-px-3 wf-pt-2 wf-text-xs ![--wf-size:26px]"
              :data-part="overlays.dialog.value?.name === 'unseen' ? undefined : 'unseen'"
              :letters="unseen!"
              :in-bag="game.current.tilesRemaining"
              :tiles="settings.tiles"
            />
          </SidePanel>
          <ChatPanel
            class="wf-chat"
            :can-chat="settings.canChat && status.canChat"
            :is-observer="!game.isSeated && !!game.current.players.length"
            :is-dictionary="settings.isLocal"
          >
            <PanelNotice :table="table" place="chat" />
            <template v-if="$slots['no-chat']" #no-chat><slot name="no-chat" /></template>
          </ChatPanel>
        </div>
      </div>
      <OpenDialog :table="table" />
    </div>
    <DraggedTile :drag="input.drag" />
    <LiveAnnouncer :lines="table.announcer.lines.value" />
  </div>
</template>
