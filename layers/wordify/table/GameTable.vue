<script setup lang="ts">
import { computed, toRef, useTemplateRef } from 'vue'
import type { WordifyEvent } from '../core/events'
import PlayBoard from '../features/board/PlayBoard.vue'
import type { BoardScene } from '../features/board/scene'
import ChatPanel from '../features/chat/ChatPanel.vue'
import DraggedTile from '../features/rack/DraggedTile.vue'
import PotentialScore from '../features/scores/PotentialScore.vue'
import ResultCard from '../features/scores/ResultCard.vue'
import ScorePanel from '../features/scores/ScorePanel.vue'
import GameRecordButtons from '../features/record/GameRecordButtons.vue'
import LiveAnnouncer from '../ui/LiveAnnouncer.vue'
import { provideTexts } from '../ui/useTexts'
import { assembleTable } from './assembleTable'
import HistoryPanel from './HistoryPanel.vue'
import OpenDialog from './OpenDialog.vue'
import type { GameSource, Settings } from './options'
import PlayerTray from './PlayerTray.vue'
import ToolBar from './ToolBar.vue'

const props = defineProps<{ source: GameSource; settings: Settings; tellHost: (event: WordifyEvent) => void }>()

const root = useTemplateRef<HTMLElement>('root')
const texts = provideTexts(() => props.settings)
const table = assembleTable({
  root,
  texts,
  source: props.source,
  settings: toRef(props, 'settings'),
  tellHost: (event) => props.tellHost(event),
})
const { game, draft, status, session, overlays, replay, result, input } = table
const { shown, isOn: isReplaying } = replay

const scene = computed((): BoardScene => {
  const { layout, board, moves } = shown.value
  return { layout, board: isReplaying.value ? board : game.board, lastMove: moves.at(-1) }
})

defineExpose({ session, status })
</script>

<template>
  <div
    ref="root"
    class="wordify"
    role="group"
    tabindex="-1"
    :aria-label="texts.t('game')"
    :lang="texts.locale"
    :data-theme="settings.theme"
    @keydown="input.onKeydown"
  >
    <div class="wf-frame">
      <div class="wf-layout">
        <ToolBar :table="table"><slot name="actions" /></ToolBar>
        <ScorePanel
          class="wf-scores"
          :game="shown"
          :is-open="overlays.panel.value === 'scores'"
          :has-unseen="!!table.unseen.value"
          @close="overlays.showPanel(null)"
          @unseen="overlays.openDialog({ name: 'unseen' })"
        />
        <PotentialScore
          v-if="game.isSeated"
          class="wf-potential"
          :score="draft.potentialScore"
          :has-candidates="!!draft.candidates.length"
        />
        <PlayBoard :class="{ 'wf-replaying': isReplaying }" :scene="scene" :input="input" :hides-draft="isReplaying">
          <ResultCard v-if="result.isShown.value" :game="game.current" @close="result.dismiss">
            <GameRecordButtons :game="game.current" :shown="shown" :tiles="settings.tiles" />
          </ResultCard>
        </PlayBoard>
        <PlayerTray :table="table" />
        <HistoryPanel class="wf-history" :table="table" />
        <ChatPanel class="wf-chat" :can-chat="settings.canChat">
          <template v-if="$slots['no-chat']" #no-chat><slot name="no-chat" /></template>
        </ChatPanel>
      </div>
      <OpenDialog :table="table" />
    </div>
    <DraggedTile :drag="input.drag" />
    <LiveAnnouncer :lines="table.announcer.lines.value" />
  </div>
</template>
