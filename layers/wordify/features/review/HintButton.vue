<script setup lang="ts">
import { Lightbulb } from '@lucide/vue'
import { IconButton } from '../../ui/buttons'
import { useTexts } from '../../ui/useTexts'
import { REVIEW_TEXTS } from '../../locales/sets/review'

const { t } = useTexts(REVIEW_TEXTS)
</script>

<template>
  <IconButton data-part="hint" :icon="Lightbulb" :label="t('hint')" />
</template>
