<script setup lang="ts">
import { computed } from 'vue'
import type { Seat } from '../../../../core/game/game'
import { seatsInPlay } from '../../../../core/game/turnOrder'
import { playerName } from '../../locales/sentences'
import { useTexts } from '../../ui/useTexts'
import { controlsContext } from './context'
import CautiousConfirmation from './CautiousConfirmation.vue'

// Where several share the device, the question names the player.
const props = defineProps<{ seat: Seat; isShared: boolean }>()

const { game, turn, overlays } = controlsContext.use()
const texts = useTexts()
const { t } = texts

const nameOf = (seat: Seat): { name: string } => ({ name: playerName(texts, game.current, seat) })
const others = computed(() =>
  seatsInPlay(game.current.moves, game.current.players.length).filter((seat) => seat !== props.seat),
)
</script>

<template>
  <CautiousConfirmation
    :title="isShared ? t('resignTitleNamed', nameOf(seat)) : t('resignTitle')"
    :warning="others.length === 1 ? t('resignEndsGame', nameOf(others[0]!)) : t('resignLeavesGame')"
    :action="t('resign')"
    :is-waiting="!turn.canResign.value"
    @confirm="turn.resign"
    @close="overlays.closeDialog"
  />
</template>
