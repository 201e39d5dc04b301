<script setup lang="ts">
import { Lightbulb } from '@lucide/vue'
import { IconButton } from '../../ui/buttons'
import { useTexts } from '../../ui/useTexts'

const { t } = useTexts()
</script>

<template>
  <IconButton data-part="hint" :icon="Lightbulb" :label="t('hint')" />
</template>
