<script setup lang="ts">
import { LoaderCircle } from '@lucide/vue'
import { NuxtLink } from '#components'

const { kind = 'primary' } = defineProps<{
  label: string
  kind?: 'primary' | 'secondary' | 'onFelt' | 'barPrimary' | 'barSecondary'
  icon?: Component
  /** Makes it a link. */
  to?: string
  /** It keeps the focus, which a disabled button would lose. */
  isBusy?: boolean
}>()

const LOOKS = {
  primary: 'min-h-11 py-2 border-accent bg-accent text-on-accent shadow-sm',
  secondary: 'min-h-11 py-2 border-edge bg-field text-ink',
  onFelt: 'min-h-11 py-1 border-white/40 bg-black/20 text-on-felt outline-on-felt',
  barPrimary: 'min-h-9 py-1 border-gold bg-gold text-on-gold outline-on-felt',
  barSecondary: 'min-h-9 py-1 border-current outline-on-felt',
}
</script>

<template>
  <PrimeButton
    v-bind="to ? { as: NuxtLink, to } : {}"
    :aria-busy="isBusy || undefined"
    class="inline-flex items-center justify-center gap-2 rounded-xl border px-4 text-center font-semibold leading-tight transition hover:brightness-110 active:translate-y-px aria-busy:cursor-progress"
    :class="LOOKS[kind]"
  >
    <LoaderCircle v-if="isBusy" class="size-5 shrink-0 motion-safe:animate-spin" aria-hidden="true" />
    <component :is="icon" v-else-if="icon" class="size-5 shrink-0" aria-hidden="true" />
    {{ label }}
  </PrimeButton>
</template>
