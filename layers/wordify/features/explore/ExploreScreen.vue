<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { defineAsyncComponent, inject, onMounted, shallowRef, useTemplateRef } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import { useBackButton } from '../../browser/useBackButton'
import type { LinkOption } from '../share/links'
import type { StudyEvent } from '../study/options'
import { studyLoaderContext } from './context'
import { exploredGameKey, KEEPING_DELAY, keepExplored, type ExploredPlace } from './exploredPlace'
import StudyPlaceholder from './StudyPlaceholder.vue'
import type { ExploreStart } from './useExplore'

// The study board, fetched when it is first opened, with an entry in the browser's history.
const props = defineProps<{ start: ExploreStart; adviser: Adviser | null; linkTo: LinkOption; onBack: () => void }>()

const LazyStudy = defineAsyncComponent({
  loader: studyLoaderContext.use(),
  loadingComponent: StudyPlaceholder,
  errorComponent: StudyPlaceholder,
  delay: 0,
  suspensible: false,
})

const depth = shallowRef(0)
useBackButton(useTemplateRef<HTMLElement>('root'), depth, (left) => {
  if (left) return
  depth.value = 0
  props.onBack()
})

const game = inject(exploredGameKey, null)
const { start: keep } = useTimeoutFn((place: ExploredPlace) => game && keepExplored(game(), place), KEEPING_DELAY, {
  immediate: false,
})

function onEvent(event: StudyEvent): void {
  if (event.type === 'position') keep({ cgp: event.cgp })
}

onMounted(() => {
  const { start } = props
  depth.value = 1
  keep('cgp' in start ? { cgp: start.cgp } : { turns: start.turns })
})
</script>

<template>
  <div ref="root" class="wf-contents">
    <LazyStudy :start="start" :adviser="adviser" :link-to="linkTo" :on-back="onBack" :on-event="onEvent" />
  </div>
</template>
