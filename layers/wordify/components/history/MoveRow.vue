<script setup lang="ts">
import { computed } from 'vue'
import { useTable } from '../../composables/table'
import { usedWholeRack, type Move } from '../../core/game'
import { notationOf } from '../../core/history'
import { playerName } from '../../locales/sentences'

const props = defineProps<{ move: Move; index: number; total: number }>()

const { game, session, overlays, replay, texts } = useTable()
const { t } = texts
const isSelectable = replay.isPossible
const name = computed(() => playerName(texts, game.current, props.move.seat))
const isOnShow = computed(() => replay.index.value === props.index)

function show(): void {
  if (!isSelectable.value) return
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
    :class="{ 'wf-selectable': isSelectable }"
    :data-kind="move.type"
    :aria-current="isOnShow || undefined"
    @click="show"
  >
    <button v-if="isSelectable" type="button" class="wf-move-square" :title="t('showMove', { number: index + 1 })">
      {{ move.play ? notationOf(move.play) : '–' }}
    </button>
    <span v-else class="wf-move-square">{{ move.play ? notationOf(move.play) : index + 1 }}</span>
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
