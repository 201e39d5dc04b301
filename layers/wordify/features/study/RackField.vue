<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { shallowRef, useId, watch } from 'vue'
import { BLANK_KEY, RACK_SIZE } from '../../../../core/game/tiles'
import { IconButton } from '../../ui/buttons'
import { useTexts } from '../../ui/useTexts'
import { rackToMove, shortageIn, withRack, withRandomRack, type StudyPosition } from './position'
import { readRack, writeRack } from './rackText'
import { STUDY_TEXTS } from '../../locales/sets/study'
import { VIEWER_TEXTS } from '../../locales/sets/viewer'

// The rack of the player to move, who is called `name`. It follows each key.
const props = defineProps<{ position: StudyPosition; name: string }>()
const emit = defineEmits<{ edit: [next: StudyPosition, gesture?: unknown] }>()

const { t } = useTexts(STUDY_TEXTS).with(VIEWER_TEXTS)
const refusalId = useId()
const text = shallowRef('')
const refusal = shallowRef('')
/** The position before the typing began, which a refusal goes back to, and the one that the typing made. */
let typing: { before: StudyPosition; made: StudyPosition } | undefined

watch(
  () => props.position,
  (position) => {
    if (position === typing?.made) return
    typing = undefined
    text.value = writeRack(rackToMove(position), position.tileSet)
    refusal.value = ''
  },
  { immediate: true },
)

/** The position with the rack typed, or why there can be none. */
function typedInto(position: StudyPosition): StudyPosition | string {
  const rack = readRack(text.value, position.tileSet)
  if ('unknownLetter' in rack) return t('notATile', { letter: rack.unknownLetter })
  const short = shortageIn(position, rack)
  if (short) {
    const letter = short.key === BLANK_KEY ? t('blankTile') : short.key
    return t(short.count ? 'tooFewLeft' : 'noneLeft', { letter, count: short.count })
  }
  return rack.length > RACK_SIZE ? t('tooManyTiles', { count: RACK_SIZE }) : withRack(position, rack)
}

// Not `v-model`, which waits for a phone's keyboard to finish a word.
function onInput({ target }: Event): void {
  text.value = (target as HTMLInputElement).value
  const before = typing?.before ?? props.position
  const typed = typedInto(before)
  refusal.value = typeof typed === 'string' ? typed : ''
  typing = { before, made: typeof typed === 'string' ? before : typed }
  if (typing.made !== props.position) emit('edit', typing.made, before)
}

function finish(): void {
  if (!refusal.value) typing = undefined
}
</script>

<template>
  <div class="wf-mb-1 wf-flex wf-items-center wf-gap-1.5 wf-pl-1">
    <label class="wf-flex wf-min-w-0 wf-flex-1 wf-items-center wf-gap-2">
      <span class="wf-max-w-[40%] wf-flex-none wf-truncate wf-text-xs wf-text-muted">{{ t('rackOf', { name }) }}</span>
      <input
        :value="text"
        data-part="rack-input"
        class="wf-field wf-h-9 wf-rounded-lg wf-font-semibold wf-uppercase wf-tracking-widest placeholder:wf-font-normal placeholder:wf-normal-case placeholder:wf-tracking-normal"
        autocapitalize="characters"
        autocomplete="off"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="done"
        :placeholder="t('rackHint')"
        :aria-invalid="!!refusal"
        :aria-describedby="refusalId"
        @input="onInput"
        @change="finish"
      />
    </label>
    <IconButton
      data-part="random-rack"
      :icon="Dices"
      :label="t('randomRack')"
      @click="emit('edit', withRandomRack(position))"
    />
  </div>
  <p :id="refusalId" data-part="rack-refusal" class="wf-px-1 wf-font-semibold wf-text-danger" role="alert">
    {{ refusal }}
  </p>
</template>
