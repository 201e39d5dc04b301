<script setup lang="ts">
import { computed } from 'vue'
import { readDefine } from '../../../core/game/meanings'
import { readAdviser } from '../features/review/options'
import { readLinkTo } from '../features/share/links'
import StudyRoot from '../features/study/StudyRoot.vue'
import { readLook } from '../ui/look'
import { readStudyRules, STUDY_PROPS } from '../features/study/options'
import { warnOfUnknownProps } from '../ui/optionProps'

const props = defineProps(STUDY_PROPS)
warnOfUnknownProps()

defineSlots<{
  /** The host's own buttons, beside the scores. */
  actions?(): unknown
}>()

const look = computed(() => readLook(props))
const checkedAdviser = computed(() => readAdviser(props))
const checkedDefine = computed(() => readDefine(props))
const checkedRules = computed(() => readStudyRules(props))
const checkedLinkTo = computed(() => readLinkTo(props))
</script>

<template>
  <StudyRoot
    :cgp="cgp"
    :gcg="gcg"
    :move="move"
    :rules="checkedRules"
    :look="look"
    :adviser="checkedAdviser"
    :define="checkedDefine"
    :link-to="checkedLinkTo"
    :on-back="onBack"
    :on-event="onEvent"
  >
    <template v-if="$slots.actions" #actions><slot name="actions" /></template>
  </StudyRoot>
</template>
