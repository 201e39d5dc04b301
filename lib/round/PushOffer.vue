<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, onBeforeUnmount, useTemplateRef } from 'vue'
import { IconButton, TextButton } from '../../layers/wordify/ui/buttons'
import { useTexts } from '../../layers/wordify/ui/useTexts'
import type { TurnAlerts } from './push'
import { SITE_TEXTS } from '../../layers/wordify/locales/sets/site'

const props = defineProps<{ alerts: TurnAlerts; focusBoard: () => void }>()

const { state, turnOn, dismiss } = props.alerts
const { t } = useTexts(SITE_TEXTS)
const hasFailed = computed(() => state.value === 'failed')

const banner = useTemplateRef<HTMLElement>('banner')
onBeforeUnmount(() => banner.value?.matches(':focus-within') && props.focusBoard())
</script>

<template>
  <div
    ref="banner"
    data-part="push-offer"
    class="wf-flex wf-items-center wf-gap-1 wf-pl-2.5"
    role="group"
    :aria-label="t('pushOffer')"
  >
    <p class="wf-line-clamp-3 wf-flex-1" :class="{ 'wf-text-danger': hasFailed }" role="status">
      {{ t(hasFailed ? 'pushFailed' : 'pushOffer') }}
    </p>
    <TextButton
      is-primary
      class="!wf-h-8 wf-flex-none !wf-px-2.5 !wf-text-sm"
      :aria-busy="state === 'subscribing'"
      @click="turnOn"
    >
      {{ t(hasFailed ? 'pushRetry' : 'pushAccept') }}
    </TextButton>
    <IconButton class="wf-size-8" :icon="X" :label="t('pushDismiss')" @click="dismiss" />
  </div>
</template>
