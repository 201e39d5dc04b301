<script setup lang="ts">
import { computed } from 'vue'
import { useTable } from '../../composables/table'

const { game, unseen, overlays, texts } = useTable()
const count = computed(() => game.current.tilesRemaining)
const label = computed(() => texts.t('tilesInBag', { count: count.value }))
</script>

<template>
  <button
    v-if="unseen"
    type="button"
    data-part="tiles-remaining"
    class="wf-bag"
    aria-haspopup="dialog"
    :data-caption="texts.t('inBag')"
    :aria-label="`${label}. ${texts.t('unseen')}`"
    :title="texts.t('unseen')"
    @click="overlays.dialog.value = { name: 'unseen' }"
  >
    {{ count }}
  </button>
  <p v-else data-part="tiles-remaining" class="wf-bag" :data-caption="texts.t('inBag')">{{ count }}</p>
</template>
