<script setup lang="ts">
import { TextButton } from '../../ui/buttons'
import { useWording } from '../../ui/useTexts'
import { EXPLORE_TEXTS } from './texts'

const say = useWording(EXPLORE_TEXTS)
</script>

<template>
  <TextButton data-part="explore" class="!wf-h-9">{{ say('explore') }}</TextButton>
</template>
