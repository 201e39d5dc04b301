<script setup lang="ts">
import { useTexts, useWording } from '../../layers/wordify/ui/useTexts'
import { logInUrl } from './site'
import { SITE_TEXTS } from './texts'

const viewTexts = useTexts()
const t = useWording(SITE_TEXTS)
</script>

<template>
  <span class="wf-block wf-text-xs">{{ viewTexts.t('observersChat') }}</span>
  <a class="wf-inline-block wf-px-3 wf-pt-2 wf-font-semibold wf-text-accent" :href="logInUrl()">{{
    t('logInToChat')
  }}</a>
</template>
