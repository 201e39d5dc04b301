<script setup lang="ts">
import { clamp } from '@vueuse/core'
import { computed, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import type { Define } from '../../../../core/game/meanings'
import { GcgError } from '../../../../core/records/gcgError'
import { useBackButton } from '../../browser/useBackButton'
import { useInputMode } from '../../input/useInputMode'
import { describeGcgError } from '../../locales/recordErrors'
import IconTooltip from '../../ui/IconTooltip.vue'
import type { Look } from '../../ui/look'
import { provideTexts } from '../../ui/useTexts'
import { studyLoaderContext } from '../explore/context'
import ExploreButton from '../explore/ExploreButton.vue'
import ExploreScreen from '../explore/ExploreScreen.vue'
import { useExplore } from '../explore/useExplore'
import { LazyReview } from '../review/LazyReview'
import ReviewButton from '../review/ReviewButton.vue'
import { useReviewSwitch } from '../review/useReviewSwitch'
import { markOf, type LinkOption } from '../share/links'
import { meaningsContext } from '../words/context'
import ShareButton from '../share/ShareButton.vue'
import { loadStudy } from '../study/loadStudy'
import { openRecord, turnsAskedFor, type ViewerEvent } from './options'
import RecordViewer from './RecordViewer.vue'
import { VIEWER_TEXTS } from '../../locales/sets/viewer'
import { useExploredBefore } from './useExploredBefore'
import { useViewerLinks } from './useViewerLinks'

// The viewer, given options that are already checked.
const props = defineProps<{
  gcg: string
  move?: number | string | null
  look: Look
  adviser: Adviser | null
  define: Define | null
  linkTo: LinkOption
  onEvent?: ((event: ViewerEvent) => void) | null
}>()

const texts = provideTexts(() => props.look)
meaningsContext.provide(() => props.define)
studyLoaderContext.provide(loadStudy)
const { t } = texts.with(VIEWER_TEXTS)
const root = useTemplateRef<HTMLElement>('root')
useInputMode(root)

const record = computed(() => openRecord(props.gcg))
const total = computed(() => (record.value instanceof GcgError ? 0 : record.value.turns.length))
const wanted = shallowRef(turnsAskedFor(props.move))
const shown = computed(() => clamp(wanted.value, 0, total.value))
watch([() => props.move, record], () => (wanted.value = turnsAskedFor(props.move)))

const canReview = computed(() => !!props.adviser && total.value > 0)
const review = useReviewSwitch(root, () => canReview.value && record.value)
useBackButton(
  root,
  computed(() => Number(review.isOpen.value)),
  (left) => !left && review.isOpen.value && review.close(),
)

const explore = useExplore(root)
watch(record, () => (explore.start.value = null))
useExploredBefore(
  () => markOf(props.gcg),
  (place) => {
    if (record.value instanceof GcgError) return
    explore.start.value = 'cgp' in place ? place : { record: record.value, turns: place.turns }
  },
)

const links = useViewerLinks(props, {
  shown: () => shown.value,
  open(move, cgp) {
    if (review.isOpen.value) void review.close()
    step(turnsAskedFor(move))
    explore.start.value = cgp ? { cgp } : null
  },
})

function step(turns: number): void {
  const before = shown.value
  wanted.value = turns
  if (shown.value !== before) props.onEvent?.({ type: 'step', move: shown.value, total: total.value })
}

function reportError(): void {
  const error = record.value
  if (error instanceof GcgError) props.onEvent?.({ type: 'badRecord', line: error.line, reason: error.message })
}
onMounted(reportError)
watch(record, reportError)

defineExpose({ shown, total, show: (move?: number | string | null): void => step(turnsAskedFor(move)) })
</script>

<template>
  <div
    ref="root"
    class="wordify wf-viewer"
    role="group"
    :aria-label="t('viewer')"
    :lang="texts.locale"
    :data-theme="look.theme"
  >
    <div
      v-if="record instanceof GcgError"
      data-part="notice"
      class="wf-card wf-select-text"
      data-kind="error"
      role="alert"
    >
      <p class="wf-mt-2 wf-font-semibold wf-text-danger">{{ t('badRecord') }}</p>
      <p class="wf-break-words" :lang="texts.language">{{ describeGcgError(record, texts.language) }}</p>
    </div>
    <ExploreScreen
      v-else-if="explore.start.value"
      :start="explore.start.value"
      :adviser="adviser"
      :link-to="links"
      @back="explore.close"
    />
    <LazyReview
      v-else-if="review.isOpen.value"
      :record="record"
      :adviser="adviser!"
      :link-to="links"
      @close="review.close"
    />
    <RecordViewer v-else :record="record" :shown="shown" @show="step">
      <slot name="actions" />
      <template #offer>
        <div class="wf-flex wf-items-center wf-gap-1 compact:wf-float-right compact:wf-ml-2 wide:wf-mb-2">
          <ReviewButton v-if="canReview" class="!wf-h-9" is-primary @click="review.open" />
          <ExploreButton
            v-if="record.tileSet.counts"
            is-brief
            @click="explore.start.value = { record, turns: shown }"
          />
          <ShareButton class="wf-ml-auto" :place="{ gcg, move: shown }" :link-to="links" />
        </div>
      </template>
    </RecordViewer>
    <IconTooltip :root="root" />
  </div>
</template>

<style src="../../assets/generated.css"></style>
