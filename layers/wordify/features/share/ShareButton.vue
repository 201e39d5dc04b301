<script setup lang="ts">
import { Share2 } from '@lucide/vue'
import { refAutoReset } from '@vueuse/core'
import { shallowRef } from 'vue'
import { IconButton } from '../../ui/buttons'
import LiveAnnouncer from '../../ui/LiveAnnouncer.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { useAnnouncer } from '../../ui/useAnnouncer'
import { useTexts } from '../../ui/useTexts'
import { defaultLinkTo, type LinkOption, type SharedPlace } from './links'
import { SHARE_TEXTS } from '../../locales/sets/share'

const props = withDefaults(defineProps<{ place: SharedPlace; linkTo?: LinkOption }>(), { linkTo: null })

const NOTE_TIME = 3000

const { t } = useTexts(SHARE_TEXTS)
const { lines, announce } = useAnnouncer()
/** The note and the dialog go here, as the panel that holds the button would clip them. */
const frame = shallowRef<Element | null>(null)
const note = refAutoReset('', NOTE_TIME)
const linkToSelect = shallowRef('')

function tell(text: string): void {
  note.value = text
  announce(text)
}

async function copy(url: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(url)
    tell(t('linkCopied'))
  } catch {
    linkToSelect.value = url
  }
}

async function share({ target }: Event): Promise<void> {
  frame.value = (target as Element).closest('.wf-frame, .wordify')
  let url: string
  try {
    url = new URL(await (props.linkTo || defaultLinkTo)(props.place), location.href).href
  } catch (error) {
    tell(t('noLink'))
    throw error
  }
  if (!matchMedia('(pointer: coarse)').matches || !navigator.share) return copy(url)
  await navigator.share({ url }).catch((error: Error) => (error.name === 'AbortError' ? undefined : copy(url)))
}
</script>

<template>
  <div v-if="linkTo !== false" class="wf-flex wf-flex-none">
    <IconButton data-part="share" :icon="Share2" :label="t('share')" @click="share" />
    <LiveAnnouncer v-if="frame" :lines="lines" />
    <Teleport v-if="frame" :to="frame">
      <p
        v-if="note"
        data-part="share-note"
        class="wf-tooltip wf-inset-x-0 wf-top-1/2 wf-mx-auto !wf-px-4 !wf-py-2 !wf-text-md"
        aria-hidden="true"
      >
        {{ note }}
      </p>
      <ModalDialog
        v-if="linkToSelect"
        :title="t('share')"
        @close="linkToSelect = ''"
        @keydown.stop
        @keydown.esc="linkToSelect = ''"
      >
        <label>
          {{ t('copyLink') }}
          <input
            data-part="share-link"
            data-autofocus
            class="wf-mt-2 wf-block wf-w-full wf-select-text wf-rounded-md wf-border wf-border-border wf-bg-surface wf-p-2 wf-text-[16px]"
            readonly
            :value="linkToSelect"
            @focus="($event.target as HTMLInputElement).select()"
          />
        </label>
      </ModalDialog>
    </Teleport>
  </div>
</template>
