<script setup lang="ts">
import { defineAsyncComponent, onMounted, shallowRef, useTemplateRef } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import { useBackButton } from '../../browser/useBackButton'
import type { LinkOption } from '../share/links'
import { studyLoaderContext } from './context'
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
onMounted(() => (depth.value = 1))
</script>

<template>
  <div ref="root" class="wf-contents">
    <LazyStudy :start="start" :adviser="adviser" :link-to="linkTo" :on-back="onBack" />
  </div>
</template>
