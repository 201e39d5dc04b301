<script setup lang="ts">
import { Lightbulb } from '@lucide/vue'
import { IconButton } from '../../ui/buttons'
import { useReviewWording } from './wording'

const { say } = useReviewWording()
</script>

<template>
  <IconButton data-part="hint" :icon="Lightbulb" :label="say('hint')" />
</template>
