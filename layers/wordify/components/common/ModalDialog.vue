<script setup lang="ts">
import { X } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import { useTable } from '../../composables/table'
import { useFocusHold } from '../../composables/useFocusHold'
import IconButton from './IconButton.vue'

defineProps<{ title: string }>()

const { overlays, texts } = useTable()
const holdFocus = useFocusHold(useTemplateRef<HTMLElement>('backdrop'))
</script>

<template>
  <div ref="backdrop" class="wf-backdrop" @keydown="holdFocus" @click.self="overlays.closeDialog">
    <div class="wf-card wf-dialog" role="dialog" aria-modal="true" tabindex="-1" :aria-label="title">
      <div class="wf-card-head">
        <h2>{{ title }}</h2>
        <IconButton data-part="close-dialog" :icon="X" :label="texts.t('close')" @click="overlays.closeDialog" />
      </div>
      <slot />
    </div>
  </div>
</template>
