<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { readDefine } from '../../../core/game/meanings'
import { readAdviser } from '../features/review/options'
import { readLinkTo } from '../features/share/links'
import ViewerRoot from '../features/viewer/ViewerRoot.vue'
import { readLook } from '../ui/look'
import { VIEWER_PROPS } from '../features/viewer/options'
import { warnOfUnknownProps } from '../ui/optionProps'

const props = defineProps(VIEWER_PROPS)
warnOfUnknownProps()

defineSlots<{
  /** The host's own buttons, beside the viewer's. */
  actions?(): unknown
}>()

const look = computed(() => readLook(props))
const checkedAdviser = computed(() => readAdviser(props))
const checkedDefine = computed(() => readDefine(props))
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
    :define="checkedDefine"
    :link-to="checkedLinkTo"
    :on-event="onEvent"
  >
    <template #actions><slot name="actions" /></template>
  </ViewerRoot>
</template>
