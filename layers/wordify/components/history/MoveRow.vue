<script setup lang="ts">
import { computed } from 'vue'
import { useTable } from '../../composables/table'
import { usedWholeRack, type Move } from '../../core/game'
import { notationOf } from '../../core/history'
import { playerName } from '../../locales/sentences'

const props = defineProps<{ move: Move; index: number; total: number }>()

const { game, session, overlays, replay, texts } = useTable()
const { t } = texts
const name = computed(() => playerName(texts, game.current, props.move.seat))
const isOnShow = computed(() => replay.index.value === props.index)

function show(): void {
  if (!replay.isPossible.value) return
  replay.show(props.index)
  overlays.panel.value = null
}

function define(word: string): void {
  const isAsked = session.controller.requestDefinition(word)
  // The answer comes in the chat, and a refusal on the main view.
  overlays.panel.value &&= isAsked ? 'chat' : null
}
</script>

<template>
  <li
    data-part="move"
    class="wf-move"
    :class="{ 'wf-selectable': replay.isPossible.value }"
    :data-kind="move.type"
    :aria-current="isOnShow || undefined"
    @click="show"
  >
    <component
      :is="replay.isPossible.value ? 'button' : 'span'"
      class="wf-move-square"
      v-bind="replay.isPossible.value && { type: 'button', title: t('showMove', { number: index + 1 }) }"
    >
      {{ move.play ? notationOf(move.play) : replay.isPossible.value ? '–' : index + 1 }}
    </component>
    <span class="wf-move-words">
      <span v-for="({ word, score }, at) in move.words" :key="at">
        <button type="button" data-part="word" :title="t('define', { word })" @click.stop="define(word)">
          {{ word }}
        </button>
        {{ score }}
      </span>
      <em v-if="move.type !== 'boardMove'">{{ t(move.type === 'pass' ? 'passRow' : 'exchangeRow') }}</em>
      <strong v-if="usedWholeRack(move)" data-part="bingo">{{ t('bingo') }}</strong>
    </span>
    <span data-part="move-score">{{ move.score }}</span>
    <bdi class="wf-move-note wf-truncate">{{ name }}</bdi>
    <span class="wf-move-note wf-text-right" :title="t('total')">{{ total }}</span>
  </li>
</template>
