<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import type { Define } from '../../../../core/game/meanings'
import type { Rules } from '../../../../core/game/rules'
import { useInputMode } from '../../input/useInputMode'
import IconTooltip from '../../ui/IconTooltip.vue'
import type { Look } from '../../ui/look'
import { provideTexts } from '../../ui/useTexts'
import { studyLoaderContext } from '../explore/context'
import { useLinkedPosition, type LinkOption } from '../share/links'
import { meaningsContext } from '../words/context'
import type { StudyEvent } from './options'
import StudyScreen from './StudyScreen.vue'
import { useKeptPosition } from './useKeptPosition'

// The study board by itself, given options that are already checked.
const props = defineProps<{
  cgp?: string | null
  gcg?: string | null
  move?: number | string | null
  rules: Rules
  look: Look
  adviser: Adviser | null
  define: Define | null
  linkTo: LinkOption
  onBack?: (() => void) | null
  onEvent?: ((event: StudyEvent) => void) | null
}>()

const texts = provideTexts(() => props.look)
meaningsContext.provide(() => props.define)
studyLoaderContext.provide(async () => StudyScreen)
const root = useTemplateRef<HTMLElement>('root')
useInputMode(root)

const start = computed(() => {
  const { cgp, gcg, move } = props
  return cgp?.trim() ? { cgp } : gcg?.trim() ? { gcg, move } : undefined
})
const screen = useTemplateRef<InstanceType<typeof StudyScreen>>('screen')
useLinkedPosition(
  () => props.linkTo,
  (cgp) => screen.value?.open(cgp),
)
// A host with its own links has its own addresses, and a board with a way back stands in for another screen.
const keep = useKeptPosition(
  () => (props.linkTo || props.onBack ? null : JSON.stringify(start.value ?? {})),
  (cgp) => screen.value?.reopen(cgp),
)

function report(event: StudyEvent): void {
  if (event.type === 'position') keep(event.cgp)
  props.onEvent?.(event)
}
</script>

<template>
  <div ref="root" class="wordify wf-viewer" :lang="texts.locale" :data-theme="look.theme">
    <StudyScreen
      ref="screen"
      :start="start"
      :rules="rules"
      :adviser="adviser"
      :link-to="linkTo"
      :on-back="onBack"
      :on-event="report"
    >
      <template v-if="$slots.actions" #default><slot name="actions" /></template>
    </StudyScreen>
    <IconTooltip :root="root" />
  </div>
</template>

<style src="../../assets/generated.css"></style>
