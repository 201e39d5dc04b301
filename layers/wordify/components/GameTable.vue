<script setup lang="ts">
import { onMounted, toRef, useTemplateRef } from 'vue'
import { provideTable } from '../composables/table'
import { useBoardZoom } from '../composables/useBoardZoom'
import { useDraftSpeech } from '../composables/useDraftSpeech'
import { useInputMode } from '../composables/useInputMode'
import { useKeyboard } from '../composables/useKeyboard'
import { useReadMark } from '../composables/useReadMark'
import { useStoredDraft } from '../composables/useStoredDraft'
import { useViewportFit } from '../composables/useViewportFit'
import { useWakeUps } from '../composables/useWakeUps'
import type { WordifyEvent } from '../core/events'
import type { GameSource, Settings } from '../session/options'
import GameBoard from './board/GameBoard.vue'
import ChatPanel from './chat/ChatPanel.vue'
import LiveAnnouncer from './common/LiveAnnouncer.vue'
import OpenDialog from './common/OpenDialog.vue'
import PlayerTray from './controls/PlayerTray.vue'
import ToolBar from './controls/ToolBar.vue'
import HistoryPanel from './history/HistoryPanel.vue'
import DraggedTile from './rack/DraggedTile.vue'
import PotentialScore from './scores/PotentialScore.vue'
import ScorePanel from './scores/ScorePanel.vue'

const props = defineProps<{ source: GameSource; settings: Settings; tellHost: (event: WordifyEvent) => void }>()

const root = useTemplateRef<HTMLElement>('root')
const table = provideTable(root, props.source, toRef(props, 'settings'), (event) => props.tellHost(event))
const { session, status, texts } = table
const { gameId, server } = props.source

const onKeydown = useKeyboard(table)
const zoom = useBoardZoom(table.pointer)
const isUnread = useReadMark(table, gameId)
if (gameId) useStoredDraft(table, gameId)
useDraftSpeech(table)
useInputMode(root)
useViewportFit(root)
useWakeUps(session)
onMounted(() => server && session.connect(server))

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
    @keydown="onKeydown"
  >
    <div class="wf-frame">
      <div class="wf-layout">
        <ToolBar :is-unread="isUnread" :zoom="zoom"><slot /></ToolBar>
        <ScorePanel />
        <PotentialScore />
        <GameBoard :zoom="zoom" />
        <PlayerTray />
        <HistoryPanel />
        <ChatPanel />
      </div>
      <OpenDialog />
    </div>
    <DraggedTile />
    <LiveAnnouncer />
  </div>
</template>
