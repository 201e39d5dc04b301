<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { computed, watch } from 'vue'
import ChallengeButton from '../features/controls/ChallengeButton.vue'
import type { Replay } from '../features/history/useReplay'
import type { Result } from '../features/scores/useResult'
import type { TileActions } from '../input/useTileActions'
import { describeMove, describeTurn } from '../locales/sentences'
import type { GameStore } from '../stores/game'
import { LinkButton } from '../ui/buttons'
import { flag } from '../ui/flag'
import NoticeLine from '../ui/NoticeLine.vue'
import { useTexts } from '../ui/useTexts'
import type { PlacedNotice } from './useNotice'
import type { SharedDevice } from './useSharedDevice'

/** An answer that comes within this time needs no word of waiting. */
const SENDING_DELAY = 400
const RECENT_MOVES = 4

// The slot is the host's offer, which gives way to a notice.
const props = defineProps<{
  game: GameStore
  replay: Replay
  result: Result
  notice: PlacedNotice | null
  device: SharedDevice
  tileActions: TileActions
  isGameGone: boolean
}>()

const { game, replay } = props
const { withoutSeatIfShared } = props.device
const texts = useTexts()
const { t } = texts

const sendingDelay = useTimeout(SENDING_DELAY, { controls: true, immediate: false })
watch(
  () => game.isMoving,
  (isMoving) => isMoving && sendingDelay.start(),
)

const headline = computed(() => {
  const [index, count] = [replay.index.value, replay.newMoves.value]
  if (index !== null) {
    const position = t('replayPosition', { number: index + 1, total: game.current.moves.length })
    return count > 0 ? `${position} · ${t('newMoves', { count })}` : position
  }
  if (props.isGameGone) return ''
  if (game.isMoving && game.isMyTurn && !sendingDelay.isPending.value) return t('sending')
  if (game.current.players.length) return describeTurn(texts, withoutSeatIfShared(game.current))
  return props.notice ? '' : t('connecting')
})

// It stands beside the play that it is about, and far from Submit. After a play that went out it is among the controls.
const offersChallenge = computed(
  () => game.canChallenge && !game.current.lastPlayWentOut && !replay.isOn.value && !props.device.isRackHidden.value,
)

/** The newest first. The layout shows as many as it has room for. */
const recentMoves = computed(() =>
  replay.shown.value.moves
    .slice(-RECENT_MOVES)
    .reverse()
    .map((move) => describeMove(texts, withoutSeatIfShared(game.current), move)),
)
</script>

<template>
  <div
    class="wf-status wf-flex wf-min-w-0 wf-flex-col wf-items-center wf-justify-center wf-text-center wf-leading-tight *:wf-max-w-full wide:wf-items-end wide:wf-text-right"
    :data-notice="flag(notice)"
    translate="no"
  >
    <div class="wf-flex wf-w-full wf-flex-none wf-items-center wf-gap-2 [justify-content:var(--wf-status-side,center)]">
      <p class="wf-truncate wf-text-[1.12em] wf-font-bold" :class="{ 'wf-text-accent': game.isMyTurn }">
        {{ headline }}
      </p>
      <ChallengeButton v-if="offersChallenge" class="!wf-h-7 wf-flex-none !wf-rounded-full !wf-px-2.5 !wf-text-sm" />
      <LinkButton v-if="result.isDismissed.value" class="-wf-my-1" @click="result.show">{{
        t('showResult')
      }}</LinkButton>
      <LinkButton
        v-else-if="tileActions.canUndoRecall.value"
        data-part="undo-recall"
        class="-wf-my-1 wf-font-normal wf-text-muted"
        @click="tileActions.undoRecall"
      >
        {{ t('undoRecall') }}
      </LinkButton>
    </div>
    <div class="wf-status-notice" role="status">
      <NoticeLine v-if="notice?.place === 'status'" v-bind="notice.notice" />
    </div>
    <div v-show="!notice && !game.canChallenge" class="wf-offer"><slot /></div>
    <template v-if="!notice">
      <p
        v-for="(sentence, age) in recentMoves"
        :key="age"
        class="wf-truncate wf-text-muted"
        :class="{ 'wf-older': age }"
      >
        {{ sentence }}
      </p>
    </template>
  </div>
</template>
