<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import type { ClientGame } from '../../../../core/game/game'
import { bestMoveOf, scoresByMove, winnersOf } from '../../../../core/game/history'
import { resignationOf } from '../../../../core/game/turnOrder'
import { describeResult, signed } from '../../locales/sentences'
import { IconButton, TextButton } from '../../ui/buttons'
import CardHead from '../../ui/CardHead.vue'
import { useFocusFallback } from '../../ui/useFocusFallback'
import { useTexts } from '../../ui/useTexts'
import PlayerAvatar from './PlayerAvatar.vue'
import ScoreChart from './ScoreChart.vue'
import { useSeatLabels } from './seatLabels'

// The default slot holds icon buttons, in the head. `buttons` go beside "Play again".
const props = defineProps<{ game: ClientGame; onPlayAgain?: (() => unknown) | null }>()
defineEmits<{ close: [] }>()

const texts = useTexts()
const { labelOf, needsYouTag } = useSeatLabels(texts)
const { t } = texts
useFocusFallback(useTemplateRef<HTMLElement>('card'))

const ranking = computed(() =>
  props.game.players
    .map((player, seat) => ({
      ...player,
      seat,
      best: bestMoveOf(props.game, seat),
      resignation: resignationOf(props.game.moves, seat),
      penalty: props.game.moves.find((move) => move.type === 'timePenalty' && move.seat === seat)?.score,
      hasWon: winnersOf(props.game).includes(seat),
    }))
    .sort(
      (a, b) =>
        Number(b.hasWon) - Number(a.hasWon) || Number(!!a.resignation) - Number(!!b.resignation) || b.score - a.score,
    ),
)

/** From nothing, through every move. The last step has the end bonuses too. */
const turns = computed(() => {
  const { players } = props.game
  return [players.map(() => 0), ...scoresByMove(props.game).slice(0, -1), players.map(({ score }) => score)]
})
</script>

<template>
  <div
    ref="card"
    data-part="result"
    class="wf-card wf-min-h-0 wf-min-w-0 wf-px-3 wf-pb-2.5 wf-pt-0 wf-shadow-sm"
    role="group"
    :aria-label="t('gameOver')"
  >
    <CardHead
      class="-wf-mr-2 !wf-gap-0 wf-text-accent wide:[&>button]:wf-w-7.5"
      translate="no"
      :title="describeResult(texts, game)"
    >
      <slot />
      <IconButton data-part="close-result" :icon="X" :label="t('close')" @click="$emit('close')" />
    </CardHead>
    <slot name="notice" />
    <div class="wf-scroller wf-flex wf-flex-auto wf-flex-col" tabindex="0">
      <ol class="wf-ranking wf-grid wf-grid-cols-[repeat(auto-fit,minmax(min(100%,284px),1fr))] wf-gap-x-6">
        <li
          v-for="{ seat, score, endBonus, best, resignation, penalty, avatar, detail, href } in ranking"
          :key="seat"
          class="wf-grid wf-grid-cols-[24px_minmax(0,1fr)_auto] wf-items-center wf-gap-x-2 wf-leading-tight"
        >
          <svg viewBox="0 0 24 4" aria-hidden="true"><path d="M0 2h24" class="wf-line" :data-seat="seat" /></svg>
          <span class="wf-flex wf-min-w-0 wf-items-center wf-gap-1.5">
            <PlayerAvatar :src="avatar" />
            <component
              :is="href ? 'a' : 'span'"
              class="wf-truncate wf-font-semibold wf-text-text wf-no-underline -wf-outline-offset-2"
              :class="href && 'hover:wf-underline'"
              :href="href ?? undefined"
              translate="no"
            >
              <bdi>{{ labelOf(game, seat) }}</bdi>{{ needsYouTag(game, seat) ? ` (${t('you')})` : '' }}
            </component>
            <bdi v-if="detail" data-part="player-detail" class="wf-player-detail !wf-max-w-[40%]" :title="detail">{{
              detail
            }}</bdi>
          </span>
          <span class="wf-text-right wf-text-xl wf-font-bold">{{ score }}</span>
          <span
            class="wf-standing-details wf-mb-1 wf-flex wf-justify-between wf-gap-x-2 wf-text-muted wide:wf-flex-wrap"
          >
            <span v-if="penalty" class="wf-truncate wf-text-danger">{{ t('timePenaltyRow') }} {{ penalty }}</span>
            <span v-else class="wf-truncate" translate="no">{{
              best && t('bestMove', { word: best.words[0]?.word ?? '', score: best.score })
            }}</span>
            <strong v-if="resignation" class="wf-flex-none wf-text-danger">{{ t(`${resignation.type}Row`) }}</strong>
            <span v-else class="wf-flex-none">{{ t('endBonus') }} {{ signed(endBonus ?? 0) }}</span>
          </span>
        </li>
      </ol>
      <ScoreChart
        v-if="game.moves.length"
        class="compact:wf-min-h-16 compact:wf-flex-1 compact:wf-grid-rows-[minmax(0,1fr)_auto] compact:[&>svg]:wf-h-full"
        :turns="turns"
      />
    </div>
    <div class="wf-mt-2 wf-flex wf-flex-none wf-gap-2 *:wf-flex-auto *:!wf-px-2 empty:wf-hidden">
      <slot name="buttons" />
      <TextButton v-if="onPlayAgain" data-part="play-again" is-primary @click="onPlayAgain()">
        {{ t('playAgain') }}
      </TextButton>
    </div>
  </div>
</template>
