<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { useTable } from '../../composables/table'
import { useScrollToEnd } from '../../composables/useScrollToEnd'
import { scoresByMove } from '../../core/history'
import SidePanel from '../common/SidePanel.vue'
import DownloadButton from './DownloadButton.vue'
import MoveRow from './MoveRow.vue'

const { game, replay, texts } = useTable()
const list = useTemplateRef<HTMLElement>('list')
const moves = computed(() => game.current.moves)
const totals = computed(() => scoresByMove(game.current))

useScrollToEnd(
  list,
  () => [moves.value.length, replay.isOn.value].join(),
  () => replay.isOn.value,
)

// Not scrollIntoView, which would also scroll the host's page.
watch(replay.index, (index) => {
  const row = index === null ? undefined : list.value?.querySelectorAll<HTMLElement>('[data-part=move]')[index]
  if (!row) return
  const { scrollTop, clientHeight } = list.value!
  list.value!.scrollTop = Math.min(row.offsetTop, Math.max(scrollTop, row.offsetTop + row.offsetHeight - clientHeight))
})
</script>

<template>
  <SidePanel name="history">
    <template #tools><DownloadButton /></template>
    <div ref="list" class="wf-scroller" role="group" tabindex="0" :aria-label="texts.t('history')">
      <ol v-if="moves.length">
        <MoveRow
          v-for="(move, index) in moves"
          :key="index"
          v-memo="[JSON.stringify(move), totals[index]![move.seat]]"
          :move="move"
          :index="index"
          :total="totals[index]![move.seat]!"
        />
      </ol>
      <p v-else class="wf-hint">{{ texts.t('noMoves') }}</p>
    </div>
  </SidePanel>
</template>
