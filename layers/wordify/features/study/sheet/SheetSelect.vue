<script setup lang="ts" generic="Value extends string | number">
defineOptions({ inheritAttrs: false })
defineProps<{ label: string; options: readonly Value[]; nameOf: (option: Value) => string }>()
const chosen = defineModel<Value>({ required: true })
</script>

<template>
  <label class="wf-block wf-min-w-0 wf-text-xs wf-text-muted">
    <span class="wf-mb-1 wf-block wf-truncate">{{ label }}</span>
    <select v-model="chosen" class="wf-field wf-h-10 wf-rounded-lg !wf-px-2 wf-text-text" v-bind="$attrs">
      <option v-for="option in options" :key="option" :value="option">{{ nameOf(option) }}</option>
    </select>
  </label>
</template>
