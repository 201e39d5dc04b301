<script setup lang="ts">
import { computed } from 'vue'
import { CHALLENGE_BONUS } from '../../../../core/game/rules'
import { playerName } from '../../locales/sentences'
import { useTexts } from '../../ui/useTexts'
import { controlsContext } from './context'
import CautiousConfirmation from './CautiousConfirmation.vue'

// The same question serves for accepting a play that went out.
const props = defineProps<{ isAccepting?: boolean }>()

const { game, turn, overlays } = controlsContext.use()
const texts = useTexts()
const { t } = texts

const play = game.current.moves.at(-1)!
const words = texts.list([...new Set(play.words.map(({ word }) => word))])

const warning = computed(() => {
  if (props.isAccepting) return t('acceptWarning')
  const { rules, lastPlayWentOut } = game.current
  const gain = { name: playerName(texts, game.current, play.seat), points: t('points', { count: CHALLENGE_BONUS }) }
  const wrong = lastPlayWentOut ? t('challengeCostsNothing') : t('challengeCostsTurn')
  const cost = rules.challenge === 'five' ? t('challengeCostsPoints', gain) : wrong
  return [t('challengeWarning'), cost, lastPlayWentOut ? t('challengeEndsGame') : ''].join(' ')
})
</script>

<template>
  <CautiousConfirmation
    :title="t(isAccepting ? 'acceptTitle' : 'challengeTitle', { words })"
    :warning="warning"
    :action="t(isAccepting ? 'accept' : 'challenge')"
    :is-waiting="!turn.canMove.value"
    @confirm="isAccepting ? turn.pass() : turn.challenge()"
    @close="overlays.closeDialog"
  />
</template>
