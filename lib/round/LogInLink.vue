<script setup lang="ts">
import { useTexts } from '../../layers/wordify/ui/useTexts'
import { logInUrl } from './site'
import { SITE_TEXTS } from '../../layers/wordify/locales/sets/site'

// Someone who has just been logged out may be a player, and needs no word about observers.
defineProps<{ isVisitor: boolean }>()

const { t } = useTexts(SITE_TEXTS)
</script>

<template>
  <span v-if="isVisitor" class="wf-block wf-text-xs">{{ t('observersChat') }}</span>
  <a class="wf-inline-block wf-px-3 wf-pt-2 wf-font-semibold wf-text-accent" :href="logInUrl()">{{
    t('logInToChat')
  }}</a>
</template>
