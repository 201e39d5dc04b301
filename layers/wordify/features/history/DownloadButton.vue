<script setup lang="ts">
import { Download } from '@lucide/vue'
import type { Game } from '../../core/game'
import { toGcg } from '../../core/gcg'
import type { UnseenLetter } from '../../core/unseen'
import { playerName } from '../../locales/sentences'
import { IconButton } from '../../ui/buttons'
import { useTexts } from '../../ui/useTexts'

const props = defineProps<{ game: Game; unseen: UnseenLetter[] | null }>()

const texts = useTexts()

function download(): void {
  const names = props.game.players.map((_, seat) => playerName(texts, props.game, seat))
  const link = document.createElement('a')
  link.href = `data:application/octet-stream,${encodeURIComponent(toGcg(props.game, names, props.unseen))}`
  link.download = `${names
    .join('-')
    .replace(/[^\p{L}\p{N}-]+/gu, '_')
    .slice(0, 80)}.gcg`
  link.click()
}
</script>

<template>
  <IconButton data-part="export" :icon="Download" :label="texts.t('download')" @click="download" />
</template>
