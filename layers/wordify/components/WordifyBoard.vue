<script setup lang="ts">
import { computed } from 'vue'
import BoardPicture from '../features/still-board/BoardPicture.vue'
import { BOARD_PROPS, readPosition } from '../features/still-board/options'
import { readLook } from '../ui/look'
import { warnOfUnknownProps } from '../ui/optionProps'

const props = defineProps(BOARD_PROPS)
warnOfUnknownProps()

const look = computed(() => readLook(props))
const position = computed(() => readPosition(props))
</script>

<template>
  <BoardPicture :position="position" :look="look" :label="label" />
</template>
