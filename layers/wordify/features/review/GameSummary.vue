<script setup lang="ts">
import { computed } from 'vue'
import type { Seat } from '../../../../core/game/game'
import type { GameRecord } from '../../../../core/records/record'
import PlayerSummary from './PlayerSummary.vue'
import type { ReviewedTurn } from './review'
import type { TurningPoint } from './turningPoint'
import TurningPointCard from './TurningPointCard.vue'

const props = defineProps<{
  record: GameRecord
  turns: readonly ReviewedTurn[]
  /** This player comes first. */
  mySeat?: Seat | null
  turningPoint?: TurningPoint
}>()
defineEmits<{ show: [index: number]; retry: [turns: ReviewedTurn[]] }>()

const seats = computed(() =>
  [...props.record.players.keys()].sort((a, b) => Number(b === props.mySeat) - Number(a === props.mySeat)),
)
const nameAt = (seat: Seat): string => props.record.players[seat]!.name
</script>

<template>
  <TurningPointCard v-if="turningPoint" :point="turningPoint" :players="record.players" @show="$emit('show', $event)" />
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
