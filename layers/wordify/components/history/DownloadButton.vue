<script setup lang="ts">
import { Download } from '@lucide/vue'
import { useTable } from '../../composables/table'
import { toGcg } from '../../core/gcg'
import { playerName } from '../../locales/sentences'
import IconButton from '../common/IconButton.vue'

const { game, replay, unseen, texts } = useTable()

function download(): void {
  const names = game.current.players.map((_, seat) => playerName(texts, game.current, seat))
  const link = document.createElement('a')
  link.href = `data:application/octet-stream,${encodeURIComponent(toGcg(game.current, names, unseen.value))}`
  link.download = `${names
    .join('-')
    .replace(/[^\p{L}\p{N}-]+/gu, '_')
    .slice(0, 80)}.gcg`
  link.click()
}
</script>

<template>
  <IconButton
    v-if="replay.isPossible.value"
    data-part="export"
    :icon="Download"
    :label="texts.t('download')"
    @click="download"
  />
</template>
