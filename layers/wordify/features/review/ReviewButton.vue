<script setup lang="ts">
import { TextButton } from '../../ui/buttons'
import { useReviewWording } from './wording'

const { say } = useReviewWording()
</script>

<template>
  <TextButton data-part="open-review">{{ say('review') }}</TextButton>
</template>
