<script setup lang="ts" generic="Value extends string | number">
const { values, nameOf } = defineProps<{ label: string; values: readonly Value[]; nameOf: (value: Value) => string }>()
const chosen = defineModel<Value>({ required: true })

const labelId = useId()
const options = computed(() => values.map((value) => ({ value, label: nameOf(value) })))
const OPTION =
  'min-h-10 flex-auto rounded-lg px-2 text-[0.9375rem] font-medium text-muted transition-colors hover:text-ink aria-pressed:bg-accent aria-pressed:text-on-accent'
/** Six choices make two even rows. */
const optionWidth = computed(() => values.length > 4 && 'basis-1/3')
</script>

<template>
  <div class="flex flex-wrap items-center gap-x-3 gap-y-1">
    <span :id="labelId" class="min-w-20 font-medium">{{ label }}</span>
    <PrimeSelectButton
      v-model="chosen"
      :options
      option-label="label"
      option-value="value"
      :allow-empty="false"
      :aria-labelledby="labelId"
      class="flex flex-auto flex-wrap rounded-xl bg-well p-1"
      :pt="{ pcToggleButton: { root: { class: [OPTION, optionWidth] } } }"
    />
  </div>
</template>
