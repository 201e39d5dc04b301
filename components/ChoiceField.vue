<script setup lang="ts" generic="Value extends string | number">
const { choices } = defineProps<{ label: string; choices: readonly { value: Value; label: string }[] }>()
const chosen = defineModel<Value>({ required: true })

const labelId = useId()
</script>

<template>
  <div class="flex items-center justify-between gap-3">
    <span :id="labelId" class="font-medium">{{ label }}</span>
    <PrimeSelectButton
      v-model="chosen"
      :options="[...choices]"
      option-label="label"
      option-value="value"
      :allow-empty="false"
      :aria-labelledby="labelId"
      class="w-3/5 min-w-fit [&>*]:flex-auto"
    />
  </div>
</template>
