<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { Adviser } from '../../../core/game/adviser'
import { readAdviser } from '../features/review/options'
import { readLinkTo, type LinkTo } from '../features/share/links'
import type { ViewerEvent } from '../features/viewer/options'
import ViewerRoot from '../features/viewer/ViewerRoot.vue'
import type { Messages } from '../locales/texts'
import { readLook, type Theme } from '../ui/look'

// These are `ViewerOptions`, which documents them. An app with no TypeScript cannot compile props from an import.
const props = withDefaults(
  defineProps<{
    gcg: string
    move?: number | string | null
    adviser?: Adviser | null
    linkTo?: LinkTo | false | null
    locale?: string | null
    messages?: Messages | null
    theme?: Theme | null
    onEvent?: ((event: ViewerEvent) => void) | null
  }>(),
  // Vue would make an absent boolean `false`.
  { linkTo: null },
)

defineSlots<{
  /** The host's own buttons, beside the viewer's. */
  actions?(): unknown
}>()

const look = computed(() => readLook(props))
const checkedAdviser = computed(() => readAdviser(props))
const checkedLinkTo = computed(() => readLinkTo(props))
const viewer = useTemplateRef<InstanceType<typeof ViewerRoot>>('viewer')

defineExpose({
  shown: computed(() => viewer.value?.shown ?? 0),
  total: computed(() => viewer.value?.total ?? 0),
  show: (move?: number | string | null): void => viewer.value?.show(move),
})
</script>

<template>
  <ViewerRoot
    ref="viewer"
    :gcg="gcg"
    :move="move"
    :look="look"
    :adviser="checkedAdviser"
    :link-to="checkedLinkTo"
    :on-event="onEvent"
  >
    <template #actions><slot name="actions" /></template>
  </ViewerRoot>
</template>
