<script setup lang="ts">
import { usedWholeRack, type PastMove } from '../../../../core/game/game'
import { notationOf } from '../../../../core/game/history'
import { useTexts } from '../../ui/useTexts'

// The row is a button only with `onShow`, and its words only with `onDefine`. The slot follows the words.
defineProps<{
  /** A record has no score for each word. */
  move: Omit<PastMove, 'words'> & { words: readonly { word: string; score?: number }[] }
  index: number
  name: string
  total: number
  isCurrent?: boolean
  /** The play has left the board again. */
  isChallengedOff?: boolean
  /** For the row that takes a play off: the words to name. */
  lettersOff?: string
  onShow?: (index: number) => void
  onDefine?: (word: string) => void
}>()

const SQUARE =
  'wf-row-span-2 wf-grid wf-h-6.5 wf-place-items-center wf-self-center wf-rounded wf-bg-surface-raised wf-font-semibold'
const WORD = 'wf-min-h-6 wf-min-w-6 wf-text-left wf-text-base wf-font-semibold wf-text-text'

const { t } = useTexts()
const exchangeCountOf = ({ count, own }: Pick<PastMove, 'count' | 'own'>): number | undefined =>
  count ?? own?.exchanged?.length
</script>

<template>
  <li
    data-part="move"
    class="wf-grid wf-grid-cols-[36px_minmax(0,1fr)_auto] wf-gap-x-2 wf-border-b wf-border-surface-raised wf-py-1 wf-pl-2 wf-pr-3 wf-text-xs wf-text-muted"
    :class="[
      onShow && 'wf-cursor-pointer hover:wf-bg-surface-raised',
      isCurrent && 'wf-bg-surface-raised wf-shadow-[inset_4px_0_var(--wordify-accent)]',
    ]"
    :data-kind="move.type"
    :aria-current="isCurrent || undefined"
    @click="onShow?.(index)"
  >
    <button v-if="onShow" type="button" :class="SQUARE" translate="no" :title="t('showMove', { number: index + 1 })">
      {{ move.play ? notationOf(move.play) : '–' }}
    </button>
    <span v-else :class="SQUARE" translate="no">{{ move.play ? notationOf(move.play) : index + 1 }}</span>
    <span class="wf-flex wf-min-h-6 wf-flex-wrap wf-items-center wf-gap-x-2 [overflow-wrap:anywhere]">
      <span v-for="({ word, score }, at) in move.words" :key="at" :class="isChallengedOff && '*:wf-line-through'">
        <button
          v-if="onDefine"
          data-part="word"
          translate="no"
          type="button"
          class="wf-decoration-dotted hover:wf-underline"
          :class="WORD"
          :title="t('define', { word })"
          @click.stop="onDefine(word)"
        >
          {{ word }}
        </button>
        <span v-else data-part="word" translate="no" :class="WORD">{{ word }}</span>
        {{ score }}
      </span>
      <em v-if="move.type === 'exchange' && exchangeCountOf(move)">{{
        t('exchangeCountRow', { count: exchangeCountOf(move)! })
      }}</em>
      <em v-else-if="move.type !== 'boardMove'">{{ t(`${move.type}Row`, { letters: lettersOff ?? '' }) }}</em>
      <strong
        v-if="!isChallengedOff && usedWholeRack(move as PastMove)"
        data-part="bingo"
        class="wf-whitespace-nowrap wf-rounded-md wf-bg-last-move wf-px-1.5 wf-text-tile-text"
        >{{ t('bingo') }}</strong
      >
      <slot />
    </span>
    <span data-part="move-score" class="wf-text-right wf-text-lg wf-font-bold wf-leading-6 wf-text-text">{{
      move.score
    }}</span>
    <bdi class="wf-truncate" translate="no">{{ name }}</bdi>
    <span class="wf-text-right" :title="t('total')">{{ total }}</span>
  </li>
</template>
