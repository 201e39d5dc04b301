<script setup lang="ts">
import { computed } from 'vue'
import type { Adviser } from '../../../core/game/adviser'
import { readAdviser } from '../features/review/options'
import { readLinkTo, type LinkTo } from '../features/share/links'
import type { StudyEvent } from '../features/study/options'
import StudyRoot from '../features/study/StudyRoot.vue'
import type { Messages } from '../locales/texts'
import { readLook, type Theme } from '../ui/look'

// These are `StudyOptions`, which documents them. An app with no TypeScript cannot compile props from an import.
const props = withDefaults(
  defineProps<{
    adviser?: Adviser | null
    cgp?: string | null
    gcg?: string | null
    move?: number | string | null
    locale?: string | null
    messages?: Messages | null
    theme?: Theme | null
    linkTo?: LinkTo | false | null
    onBack?: (() => void) | null
    onEvent?: ((event: StudyEvent) => void) | null
  }>(),
  { linkTo: null },
)

defineSlots<{
  /** The host's own buttons, beside the scores. */
  actions?(): unknown
}>()

const look = computed(() => readLook(props))
const checkedAdviser = computed(() => readAdviser(props))
const checkedLinkTo = computed(() => readLinkTo(props))
</script>

<template>
  <StudyRoot
    :cgp="cgp"
    :gcg="gcg"
    :move="move"
    :look="look"
    :adviser="checkedAdviser"
    :link-to="checkedLinkTo"
    :on-back="onBack"
    :on-event="onEvent"
  >
    <template v-if="$slots.actions" #actions><slot name="actions" /></template>
  </StudyRoot>
</template>
