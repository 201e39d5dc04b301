<script setup lang="ts">
import { ArrowDownAZ } from '@lucide/vue'
import { IconButton, TextButton } from '../../ui/buttons'
import { useTexts } from '../../ui/useTexts'
import ChallengeButton from './ChallengeButton.vue'
import { controlsContext } from './context'

defineProps<{ isRackHidden?: boolean }>()

const { game, tileActions, turn, tiles } = controlsContext.use()
const { canMove } = turn
const { t } = useTexts()

function submit(): void {
  // The button is about to be disabled, and would take the focus with it.
  tileActions.focusSquare()
  turn.submit()
}
</script>

<template>
  <div v-if="game.current.lastPlayWentOut && game.canChallenge" class="wf-controls">
    <ChallengeButton />
    <TextButton data-part="accept" is-primary :disabled="!canMove" @click="turn.askToPass">{{
      t('accept')
    }}</TextButton>
  </div>
  <div v-else class="wf-controls">
    <IconButton
      :disabled="isRackHidden"
      data-part="sort"
      :icon="ArrowDownAZ"
      :label="t('sort')"
      @mousedown.prevent="tileActions.keepFocusOnBoard"
      @click="tileActions.draft.sort(tiles().alphabet)"
    />
    <slot />
    <TextButton data-part="pass" :disabled="!canMove" aria-keyshortcuts="1" @click="turn.askToPass">
      {{ t('pass') }}
    </TextButton>
    <TextButton
      data-part="exchange"
      :disabled="!canMove || !turn.isBagLargeEnough.value"
      aria-keyshortcuts="2"
      @click="turn.askToExchange"
    >
      {{ t('exchange') }}
    </TextButton>
    <TextButton
      data-part="submit"
      is-primary
      :disabled="!canMove || !tileActions.draft.candidates.length"
      @click="submit"
    >
      {{ t('submit') }}
    </TextButton>
  </div>
</template>
