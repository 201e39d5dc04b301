<script setup lang="ts">
import { computed } from 'vue'
import { useTable } from '../../composables/table'
import { BLANK_KEY } from '../../core/tiles'
import { kindOf, sumOf, type UnseenLetter } from '../../core/unseen'
import ModalDialog from '../common/ModalDialog.vue'

const props = defineProps<{ letters: UnseenLetter[] }>()

const { game, settings, texts } = useTable()
const { t } = texts

const split = computed(() => {
  const bag = game.current.tilesRemaining
  return t('unseenSplit', { bag, racks: sumOf(props.letters) - bag })
})
const kinds = computed(() =>
  (['vowel', 'consonant', 'blank'] as const)
    .map((kind) =>
      t(`${kind}s`, {
        count: sumOf(props.letters.filter(({ letter }) => kindOf(letter, settings.value.tiles) === kind)),
      }),
    )
    .join(' · '),
)
</script>

<template>
  <ModalDialog :title="t('unseen')">
    <div data-part="unseen" class="wf-overflow-y-auto" tabindex="0">
      <p class="wf-font-semibold">{{ kinds }}</p>
      <p class="wf-text-muted">{{ split }}</p>
      <ul class="wf-tile-grid wf-unseen">
        <li v-for="{ letter, count } in letters" :key="letter" :data-letter="letter" :data-count="count">
          <span class="wf-tile wf-tile-raised" :class="{ 'wf-tile-wide': letter.length > 1 }">
            <span :class="{ 'wf-sr-only': letter === BLANK_KEY }">{{
              letter === BLANK_KEY ? t('blank') : letter
            }}</span>
          </span>
          ×{{ count }}
        </li>
      </ul>
    </div>
  </ModalDialog>
</template>
