<script setup lang="ts">
import { computed } from 'vue'
import { BLANK_KEY } from '../../../../core/game/tiles'
import type { KnownTiles } from '../../../../core/languages/tileSets'
import { kindOf, sumOf, type UnseenLetter } from '../../../../core/game/unseen'
import { useTexts } from '../../ui/useTexts'

const props = defineProps<{ letters: UnseenLetter[]; inBag?: number; tiles: KnownTiles }>()

const { t } = useTexts()

const kinds = computed(() =>
  (['vowel', 'consonant', 'blank'] as const)
    .map((kind) => {
      const count = sumOf(props.letters.filter(({ letter }) => kindOf(letter, props.tiles) === kind))
      return t(`${kind}s`, { count })
    })
    .join(' · '),
)
</script>

<template>
  <div data-part="unseen" class="wf-scroller [--wf-size:34px]" tabindex="0">
    <p class="wf-font-semibold">{{ kinds }}</p>
    <p v-if="inBag !== undefined" class="wf-text-muted">
      {{ t('unseenSplit', { bag: inBag, racks: sumOf(letters) - inBag }) }}
    </p>
    <ul
      class="wf-flex wf-flex-wrap wf-justify-center wf-gap-1.5 wf-pb-1.5 wf-pt-2.5 wf-text-center wf-text-xs"
      translate="no"
    >
      <li
        v-for="{ letter, count } in letters"
        :key="letter"
        :class="count ? 'wf-font-semibold' : 'wf-text-muted'"
        :data-letter="letter"
        :data-count="count"
      >
        <span
          class="wf-tile wf-tile-raised wf-indent-0"
          :class="{ 'wf-tile-wide': letter.length > 1, 'wf-tile-gone': !count }"
        >
          <span :class="{ 'wf-sr-only': letter === BLANK_KEY }">{{ letter === BLANK_KEY ? t('blank') : letter }}</span>
        </span>
        ×{{ count }}
      </li>
    </ul>
  </div>
</template>
