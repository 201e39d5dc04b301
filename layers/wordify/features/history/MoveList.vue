<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { ClientGame } from '../../../../core/game/game'
import { isChallengedOff, scoresByMove } from '../../../../core/game/history'
import { signed, wordsChallengedOff } from '../../locales/sentences'
import { useTexts } from '../../ui/useTexts'
import { useSeatLabels } from '../scores/seatLabels'
import MoveRow from './MoveRow.vue'
import { useFollowedRow } from './useFollowedRow'

const props = defineProps<{
  game: ClientGame
  /** The move on show. With none, the list follows the newest. */
  current: number | null
  onShow?: (index: number) => void
  onDefine?: (word: string) => void
}>()

/** These rows are no move of their player's, and have the viewer's hook. */
const ADJUSTMENTS = ['challengedOff', 'challengeBonus', 'timePenalty']

const texts = useTexts()
const { labelOf, needsYouTag } = useSeatLabels(texts)
const totals = computed(() => scoresByMove(props.game))
const names = computed(() =>
  props.game.players.map(
    (_, seat) => labelOf(props.game, seat) + (needsYouTag(props.game, seat) ? ` (${texts.t('you')})` : ''),
  ),
)
const bonuses = computed(() =>
  props.game.players.flatMap((player, seat) =>
    props.game.ended && player.endBonus ? { ...player, name: names.value[seat] } : [],
  ),
)

useFollowedRow(
  useTemplateRef<HTMLElement>('list'),
  () => props.game.moves.length,
  () => props.current,
)
</script>

<template>
  <div ref="list" class="wf-scroller wf-flex-1" role="group" tabindex="0" :aria-label="texts.t('history')">
    <ol v-if="game.moves.length">
      <MoveRow
        v-for="(move, index) in game.moves"
        :key="index"
        v-memo="[
          JSON.stringify(move),
          totals[index]![move.seat],
          names[move.seat],
          current === index,
          onShow,
          onDefine,
          isChallengedOff(game.moves, index),
        ]"
        :data-part="ADJUSTMENTS.includes(move.type) ? 'adjustment' : 'move'"
        :letters-off="move.type === 'challengedOff' ? wordsChallengedOff(game, move).join(', ') : undefined"
        :is-challenged-off="isChallengedOff(game.moves, index)"
        :move="move"
        :index="index"
        :name="names[move.seat]!"
        :total="totals[index]![move.seat]!"
        :is-current="current === index"
        :on-show="onShow"
        :on-define="onDefine"
      />
      <li
        v-for="({ name, endBonus, score }, index) in bonuses"
        :key="`bonus-${index}`"
        data-part="bonus-row"
        class="wf-grid wf-grid-cols-[minmax(0,1fr)_auto] wf-gap-x-2 wf-border-b wf-border-surface-raised wf-py-1 wf-pl-13 wf-pr-3 wf-text-xs wf-text-muted"
      >
        <em class="wf-self-center">{{ texts.t('endBonus') }}</em>
        <b class="wf-text-right wf-text-lg wf-leading-6 wf-text-text">{{ signed(endBonus!) }}</b>
        <bdi class="wf-truncate" translate="no">{{ name }}</bdi>
        <span class="wf-text-right">{{ score }}</span>
      </li>
    </ol>
    <p v-else class="wf-px-3 wf-py-4 wf-text-center wf-text-muted">{{ texts.t('noMoves') }}</p>
  </div>
</template>
