<script setup lang="ts">
import { computed } from 'vue'
import type { ClientGame } from '../../../../core/game/game'
import type { GameRecord } from '../../../../core/records/record'
import { isMove, knownRack } from '../../../../core/records/recordGame'
import { unseenTiles } from '../../../../core/game/unseen'
import { describeResult } from '../../locales/sentences'
import { useTexts } from '../../ui/useTexts'
import UnseenTiles from '../scores/UnseenTiles.vue'
import { lettersOf } from '../review/letters'
import { VIEWER_TEXTS } from '../../locales/sets/viewer'

// What there is to say after `shown` turns, when the game stands as `game`.
const props = defineProps<{ record: GameRecord; game: ClientGame; shown: number; sentence: string; warning?: string }>()

const texts = useTexts(VIEWER_TEXTS)
const { t } = texts

const turn = computed(() => props.record.turns[props.shown - 1])
const note = computed(() => (turn.value ? turn.value.note : props.record.description))
const unseen = computed(() => unseenTiles(props.game, props.record.tileSet))
const heading = computed(() => [props.record.title, props.record.lexicon].filter(Boolean).join(' · '))

const rackRemark = computed(() => {
  if (!turn.value || !isMove(turn.value) || turn.value.rack.kind === 'whole') return ''
  return t(knownRack(turn.value).length ? 'partialRack' : 'unknownRack')
})

const ending = computed(() => {
  const { players, turns } = props.record
  if (props.shown < turns.length) return ''
  if (props.game.ended) return describeResult(texts, props.game)
  const racks = players.map(({ name, rack }) => rack && t('holds', { name, letters: lettersOf(rack) }))
  return [t('unfinished'), ...racks].filter(Boolean).join(' ')
})
</script>

<template>
  <div class="wf-scroller wf-px-3 wf-py-2 [overflow-wrap:anywhere]" role="group" tabindex="0" :aria-label="sentence">
    <slot />
    <p v-if="heading" class="wf-text-xs wf-text-muted">{{ heading }}</p>
    <p data-part="turn" class="wf-text-md wf-font-semibold">{{ sentence }}</p>
    <p v-if="warning" data-part="warning" class="wf-text-xs wf-font-semibold wf-text-danger">{{ warning }}</p>
    <p v-if="rackRemark" class="wf-text-xs wf-text-muted">{{ rackRemark }}</p>
    <p v-if="note" data-part="note" class="wf-mt-2 wf-select-text wf-whitespace-pre-line" dir="auto">{{ note }}</p>
    <p v-if="ending" class="wf-mt-2 wf-font-semibold wf-text-accent">{{ ending }}</p>
    <div v-if="unseen" class="wf-mt-3 wf-text-xs">
      <p class="wf-text-muted">{{ texts.t('unseen') }}</p>
      <UnseenTiles :letters="unseen" :tiles="record.tileSet" :tabindex="undefined" />
    </div>
    <p v-else-if="!record.tileSet.counts" class="wf-mt-3 wf-text-xs wf-text-muted">{{ t('unknownTiles') }}</p>
  </div>
</template>
