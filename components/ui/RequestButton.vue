<script setup lang="ts">
import { useMounted } from '@vueuse/core'

defineOptions({ inheritAttrs: false })
defineProps<{ label: string; request: ReturnType<typeof useRequest> }>()

const texts = useTexts()
// Until the page is live, a click would be lost.
const isLive = useMounted()
</script>

<template>
  <div class="flex flex-col gap-2">
    <ActionButton v-bind="$attrs" :label :is-busy="request.isBusy.value" :disabled="!isLive" @click="request.run" />
    <span role="status" class="sr-only">{{ request.isBusy.value ? texts.busy : '' }}</span>
    <p v-if="request.problem.value" role="alert" class="text-danger">
      {{ request.problem.value }}
      <PrimeButton class="font-semibold underline underline-offset-2" @click="request.run">
        {{ texts.tryAgain }}
      </PrimeButton>
    </p>
  </div>
</template>
