<script setup lang="ts">
import { LoaderCircle } from '@lucide/vue'
import { NuxtLink } from '#components'

const { kind = 'primary' } = defineProps<{
  label: string
  kind?: 'primary' | 'secondary'
  icon?: Component
  /** Makes it a link. */
  to?: string
  /** It keeps the focus, which a disabled button would lose. */
  isBusy?: boolean
}>()

const LOOKS = {
  primary: 'border-accent bg-accent text-on-accent shadow-sm',
  secondary: 'border-edge bg-field text-ink',
}
</script>

<template>
  <PrimeButton
    v-bind="to ? { as: NuxtLink, to } : {}"
    :aria-busy="isBusy || undefined"
    class="inline-flex min-h-11 items-center justify-center gap-2 rounded-xl border px-4 py-2 text-center font-semibold leading-tight transition hover:brightness-110 active:translate-y-px aria-busy:cursor-progress"
    :class="LOOKS[kind]"
  >
    <LoaderCircle v-if="isBusy" class="size-5 shrink-0 motion-safe:animate-spin" aria-hidden="true" />
    <component :is="icon" v-else-if="icon" class="size-5 shrink-0" aria-hidden="true" />
    {{ label }}
  </PrimeButton>
</template>
