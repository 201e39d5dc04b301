<script setup lang="ts">
import { computed } from 'vue'
import type { ClientGame } from '../../../../core/game/game'
import type { GameRecordInput } from '../../../../core/records/record'
import { canRecord, recordOfGame } from '../../../../core/records/recordOfGame'
import type { KnownTiles } from '../../../../core/languages/tileSets'
import { playerName } from '../../locales/sentences'
import { useTexts } from '../../ui/useTexts'
import type { FullRecord } from '../review/useReview'
import RecordButtons from './RecordButtons.vue'

// The record is of the whole `game`, and the picture of `shown`, which in a replay is an earlier position.
const props = defineProps<{ game: ClientGame; shown: ClientGame; tiles: KnownTiles; fullRecord?: FullRecord | null }>()

const texts = useTexts()
const names = computed(() => props.game.players.map((_, seat) => playerName(texts, props.game, seat)))

/** A host that fails to give everyone's racks leaves those that are known here. */
async function record(): Promise<GameRecordInput> {
  const known = recordOfGame(props.game, names.value, props.tiles)
  return (props.game.ended && (await Promise.resolve().then(props.fullRecord).catch(console.error))) || known
}
</script>

<template>
  <RecordButtons
    :scene="{ layout: shown.rules.boardLayout.flat(), board: shown.board, lastMove: shown.moves.at(-1) }"
    :players="shown.players.map(({ score }, seat) => ({ name: names[seat]!, score }))"
    :record="canRecord(game) ? record : undefined"
  />
</template>
