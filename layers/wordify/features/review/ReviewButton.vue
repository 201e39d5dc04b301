<script setup lang="ts">
import { TextButton } from '../../ui/buttons'
import { useTexts } from '../../ui/useTexts'

const { t } = useTexts()
</script>

<template>
  <TextButton data-part="open-review">{{ t('review') }}</TextButton>
</template>
