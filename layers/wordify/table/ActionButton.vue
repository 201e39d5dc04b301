<script setup lang="ts">
import { computed } from 'vue'
import type { HostAction } from './hostActions'

// In the toolbar an icon stands for the label. A row of a list has both.
const props = defineProps<{ action: HostAction; isRow?: boolean }>()

/** A path, a file's extension or a scheme: no symbol has one. */
const ADDRESS = /[./:]\w/

const isIconAlone = computed(() => !!props.action.icon && !props.isRow)
</script>

<template>
  <component
    :is="action.href ? 'a' : 'button'"
    data-part="action"
    class="wf-text-text wf-no-underline"
    :class="isRow ? 'wf-action-row' : isIconAlone ? 'wf-icon-button' : 'wf-action-text'"
    :href="action.href || undefined"
    :type="action.href ? undefined : 'button'"
    :aria-label="isIconAlone ? action.label : undefined"
    @click="action.onClick?.()"
  >
    <span v-if="action.icon || isRow" class="wf-action-icon" aria-hidden="true">
      <img v-if="ADDRESS.test(action.icon ?? '')" class="wf-size-5 wf-object-contain" :src="action.icon!" alt="" />
      <template v-else>{{ action.icon }}</template>
    </span>
    <template v-if="!isIconAlone">{{ action.label }}</template>
  </component>
</template>
