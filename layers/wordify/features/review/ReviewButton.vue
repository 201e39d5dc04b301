<script setup lang="ts">
import { TextButton } from '../../ui/buttons'
import { useTexts } from '../../ui/useTexts'
import { REVIEW_TEXTS } from '../../locales/sets/review'

const { t } = useTexts(REVIEW_TEXTS)
</script>

<template>
  <TextButton data-part="open-review">{{ t('review') }}</TextButton>
</template>
