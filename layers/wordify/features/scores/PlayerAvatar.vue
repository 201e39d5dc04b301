<script setup lang="ts">
import { onMounted, shallowRef, useTemplateRef } from 'vue'

// A picture that cannot be loaded is left out, and the name takes its room.
const props = defineProps<{ src?: string | null }>()

const image = useTemplateRef<HTMLImageElement>('image')
const failed = shallowRef<string | null>()
const fail = (): void => void (failed.value = props.src)
// In a page from the server it may have failed before anything was listening.
onMounted(() => image.value?.complete && image.value.decode().catch(fail))
</script>

<template>
  <img
    v-if="src && src !== failed"
    ref="image"
    data-part="avatar"
    class="wf-avatar"
    :src="src"
    alt=""
    referrerpolicy="no-referrer"
    draggable="false"
    @error="fail"
  />
</template>
