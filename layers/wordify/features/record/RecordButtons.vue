<script setup lang="ts">
import { Download, Image } from '@lucide/vue'
import { writeGcg } from '../../../../core/records/gcgWriter'
import type { GameRecordInput } from '../../../../core/records/record'
import { IconButton } from '../../ui/buttons'
import { useTexts } from '../../ui/useTexts'
import type { BoardScene } from '../board/scene'
import { fileOf, pngOf, saveFile, shareOrSaveFile } from './files'
import { drawPosition } from './picture'

// The picture is of `scene` and `players`. The record is made only when it is asked for.
const props = defineProps<{
  scene: BoardScene
  players: readonly { name: string; score: number }[]
  record?: () => GameRecordInput | Promise<GameRecordInput>
}>()

const { t } = useTexts()

async function download(): Promise<void> {
  // As plain text, some browsers would add .txt to the name.
  saveFile(fileOf(writeGcg(await props.record!()), props.players, 'gcg', 'application/octet-stream'))
}

function picture({ target }: Event): void {
  const canvas = drawPosition((target as Element).closest('.wordify')!, props.scene, props.players)
  shareOrSaveFile(fileOf(pngOf(canvas), props.players, 'png', 'image/png'))
}
</script>

<template>
  <IconButton v-if="record" data-part="export" :icon="Download" :label="t('download')" @click="download" />
  <IconButton data-part="export-image" :icon="Image" :label="t('picture')" @click="picture" />
</template>
