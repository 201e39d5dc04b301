<script setup lang="ts">
import { useTable } from '../../composables/table'
import TextButton from '../common/TextButton.vue'

const { game, draft, turn, overlays, texts } = useTable()
const { canMove } = turn
const { dialog } = overlays
</script>

<template>
  <div class="wf-controls">
    <template v-if="game.isSeated">
      <TextButton data-part="pass" :disabled="!canMove" @click="dialog = { name: 'pass' }">
        {{ texts.t('pass') }}
      </TextButton>
      <TextButton
        data-part="exchange"
        :disabled="!canMove || !game.current.tilesRemaining"
        @click="dialog = { name: 'exchange' }"
      >
        {{ texts.t('exchange') }}
      </TextButton>
      <TextButton data-part="submit" is-primary :disabled="!canMove || !draft.candidates.length" @click="turn.submit">
        {{ texts.t('submit') }}
      </TextButton>
    </template>
  </div>
</template>
