<script setup lang="ts">
import { computed, nextTick, shallowRef, useTemplateRef } from 'vue'
import type { ClientGame } from '../../../../core/game/game'
import { wouldEndGame } from '../../../../core/game/history'
import type { KnownTiles } from '../../../../core/languages/tileSets'
import type { DraftStore } from '../../stores/draft'
import type { TileId } from '../../stores/draftTiles'
import { BLANK_KEY, keyOf, unassigned } from '../../../../core/game/tiles'
import { useLetterChoice } from '../../input/keyboard/useLetterChoice'
import { describeTile } from '../../locales/sentences'
import { TextButton, TileButton } from '../../ui/buttons'
import { flag } from '../../ui/flag'
import { focusIn } from '../../ui/focus'
import ModalDialog from '../../ui/ModalDialog.vue'
import { useTexts } from '../../ui/useTexts'

const props = defineProps<{
  draft: DraftStore
  tiles: KnownTiles
  game: ClientGame
  /** Tiles can be chosen, but not yet exchanged. */
  isWaiting?: boolean
  onExchange: (ids: readonly TileId[]) => void
  onClose: () => void
}>()

const texts = useTexts()
const { t } = texts
const dialog = useTemplateRef('dialog')

const held = computed(() => [...props.draft.tiles.values()].map(({ id, tile }) => ({ id, tile: unassigned(tile) })))
const chosen = shallowRef<readonly TileId[]>([])

const inBag = computed(() => props.game.tilesRemaining)
const isPastBag = computed(() => chosen.value.length > inBag.value)
// The owner's server takes such an exchange, and gives some of the same tiles back.
const isRefused = computed(() => isPastBag.value && !props.game.areRulesAssumed)

function toggle(id: TileId): void {
  chosen.value = chosen.value.includes(id) ? chosen.value.filter((other) => other !== id) : [...chosen.value, id]
}

async function leaveEnterToConfirm(): Promise<void> {
  await nextTick()
  focusIn(dialog.value?.$el, chosen.value.length ? '[data-part=confirm]' : '[role=dialog]')
}

/** A tile pressed by its own key keeps the focus, so that Tab goes on to the next. */
function onClick(id: TileId, { detail }: MouseEvent): void {
  toggle(id)
  if (detail) void leaveEnterToConfirm()
}

/** A letter picks one more such tile, or puts them all back. */
function chooseByKey(key: string): void {
  const matching = held.value.filter(({ tile }) => keyOf(tile) === key).map(({ id }) => id)
  const next = matching.find((id) => !chosen.value.includes(id))
  for (const id of next ? [next] : matching) toggle(id)
  void leaveEnterToConfirm()
}

const onLetter = useLetterChoice(
  () => ({ ...props.tiles, alphabet: held.value.map(({ tile }) => keyOf(tile)) }),
  chooseByKey,
)

function onKeydown(event: KeyboardEvent): void {
  if (event.key === '?' || event.key === BLANK_KEY) {
    event.preventDefault()
    chooseByKey(BLANK_KEY)
  }
  onLetter(event)
}
</script>

<template>
  <ModalDialog ref="dialog" :title="t('chooseTiles')" @keydown="onKeydown" @close="onClose">
    <div
      data-part="exchange-picker"
      translate="no"
      class="-wf-mx-2.5 wf-flex wf-justify-center wf-gap-1 wf-pb-1.5 wf-pt-3.5 [--wf-size:min((100cqw_-_60px)/7,50px)]"
    >
      <TileButton
        v-for="({ id, tile }, index) in held"
        :key="id"
        :tile="tile"
        :data-autofocus="flag(!index)"
        :aria-label="describeTile(texts, tile)"
        :aria-pressed="chosen.includes(id)"
        @click="onClick(id, $event)"
      />
    </div>
    <p v-if="inBag < held.length" class="wf-mt-1 wf-min-h-9 wf-font-semibold wf-text-warning" role="alert">
      {{ isPastBag ? t(isRefused ? 'exchangeTooLarge' : 'exchangePastBag', { count: inBag }) : '' }}
    </p>
    <p v-if="wouldEndGame(game, 'exchange')" class="wf-mt-1 wf-font-semibold wf-text-danger" role="alert">
      {{ t('exchangeEndsGame') }}
    </p>
    <template #buttons>
      <TextButton @click="onClose">{{ t('cancel') }}</TextButton>
      <TextButton
        data-part="confirm"
        is-primary
        :disabled="!chosen.length || isWaiting || isRefused"
        @click="onExchange(chosen)"
      >
        {{ chosen.length ? t('exchangeTiles', { count: chosen.length }) : t('exchange') }}
      </TextButton>
    </template>
  </ModalDialog>
</template>
