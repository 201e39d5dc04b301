<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import { REVIEW_TEXTS } from '../../locales/sets/review'
import { STUDY_TEXTS } from '../../locales/sets/study'
import { WORDS_TEXTS } from '../../locales/sets/words'
import { LinkButton } from '../../ui/buttons'
import { useTexts } from '../../ui/useTexts'
import { isSameMove, rankAfter, type Advice, type PlayerPosition } from '../review/advice'
import { listMoves } from '../review/ranking'
import SuggestionList from '../review/SuggestionList.vue'

// The moves that come after `best`, by equity, a page at a time.
const props = defineProps<{ before: PlayerPosition; best: readonly Advice[]; chosen?: Advice; adviser: Adviser }>()
const emit = defineEmits<{ choose: [move?: Advice]; play: [move: Advice] }>()

const MOVES_PER_PAGE = 10

const { t } = useTexts(STUDY_TEXTS).with(WORDS_TEXTS).with(REVIEW_TEXTS)
const count = shallowRef(0)
const hasFailed = shallowRef(false)
const bestCount = computed(() => props.best.length)

// One more than is shown tells whether there is another page.
const found = computedAsync(
  () => (count.value ? listMoves(props.adviser, props.before, bestCount.value + count.value + 1) : undefined),
  undefined,
  { onError: () => (hasFailed.value = true) },
)
const others = computed(() => found.value?.filter((move) => !props.best.some((listed) => isSameMove(listed, move))))
const shown = computed(
  () => others.value?.slice(0, count.value).map((move) => ({ ...move, rank: rankAfter(props.best, move) })) ?? [],
)
const isComplete = shallowRef(false)
watch(found, (moves = []) => (isComplete.value = moves.length <= bestCount.value + count.value))

// On a phone the button is at the panel's foot, so the first page would arrive out of sight.
const list = useTemplateRef<HTMLElement>('list')
watch(list, (element) => element?.scrollIntoView({ block: 'nearest' }), { flush: 'post' })

function showMore(): void {
  hasFailed.value = false
  count.value += MOVES_PER_PAGE
}
</script>

<template>
  <div v-if="shown.length" ref="list" data-part="other-moves" class="wf-mt-1 wf-border-t wf-border-border wf-pt-1">
    <p v-if="best[0]?.gain !== undefined" class="wf-px-1 wf-text-xs wf-text-muted">{{ t('otherMoves') }}</p>
    <SuggestionList
      :moves="shown"
      :chosen="chosen"
      :adviser="adviser"
      @choose="emit('choose', $event)"
      @play="emit('play', $event)"
    />
  </div>
  <p v-if="hasFailed" class="wf-px-1 wf-text-xs wf-text-danger" role="alert">{{ t('wordsUnavailable') }}</p>
  <LinkButton v-if="!isComplete" data-part="more-moves" class="wf-mx-auto wf-block" @click="showMore">{{
    t('showMore')
  }}</LinkButton>
</template>
