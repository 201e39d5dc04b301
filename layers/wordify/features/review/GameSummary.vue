<script setup lang="ts">
import { computed } from 'vue'
import type { Seat } from '../../../../core/game/game'
import type { GameRecord } from '../../../../core/records/record'
import type { TurningPoint } from './chances'
import MoveName from './MoveName.vue'
import PlayerSummary from './PlayerSummary.vue'
import type { ReviewedTurn } from './review'
import { useTexts } from '../../ui/useTexts'
import { REVIEW_TEXTS } from '../../locales/sets/review'

const props = defineProps<{
  record: GameRecord
  turns: readonly ReviewedTurn[]
  /** This player comes first. */
  mySeat?: Seat | null
  turningPoint?: TurningPoint
}>()
defineEmits<{ show: [index: number]; retry: [turns: ReviewedTurn[]] }>()

const { t } = useTexts(REVIEW_TEXTS)

const seats = computed(() =>
  [...props.record.players.keys()].sort((a, b) => Number(b === props.mySeat) - Number(a === props.mySeat)),
)
const nameAt = (seat: Seat): string => props.record.players[seat]!.name
</script>

<template>
  <button
    v-if="turningPoint"
    data-part="turning-point"
    type="button"
    class="wf-mb-1 wf-w-full wf-rounded-md wf-bg-surface-raised wf-px-2 wf-py-1.5 wf-text-left [overflow-wrap:anywhere] hover:wf-bg-hover"
    @click="$emit('show', turningPoint.turn.step - 1)"
  >
    {{ t(turningPoint.outcome, { name: nameAt(turningPoint.turn.turn.seat), number: turningPoint.turn.step }) }}
    <b class="wf-inline-block"><MoveName :move="turningPoint.turn" /></b>
  </button>
  <PlayerSummary
    v-for="seat in seats"
    :key="seat"
    :name="nameAt(seat)"
    :seat="seat"
    :turns="turns"
    @show="$emit('show', $event)"
    @retry="$emit('retry', $event)"
  />
</template>
