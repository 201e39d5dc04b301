<script setup lang="ts">
import { Bell, BellRing } from '@lucide/vue'
import { useElementBounding } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef, type ComponentPublicInstance } from 'vue'
import { IconButton, PlainButton } from '../../layers/wordify/ui/buttons'
import { flag } from '../../layers/wordify/ui/flag'
import { useTexts } from '../../layers/wordify/ui/useTexts'
import NotificationRow from './NotificationRow.vue'
import type { Inbox } from './notifications'
import type { TurnAlerts } from './push'
import { SITE_TEXTS } from '../../layers/wordify/locales/sets/site'

const props = defineProps<{ inbox: Inbox; alerts: TurnAlerts }>()

const { items, markRead } = props.inbox
const { state: pushState, isOffered, turnOn } = props.alerts
const { t } = useTexts(SITE_TEXTS)

const count = computed(() => items.value.filter(({ isUnread }) => isUnread).length)

const button = useTemplateRef<ComponentPublicInstance>('button')
const dialog = useTemplateRef<HTMLDialogElement>('dialog')
const { bottom, left, right, update: measureButton } = useElementBounding(button)
const isOpen = shallowRef(false)

function open(): void {
  measureButton()
  dialog.value!.showModal()
  isOpen.value = true
}

function onClose(): void {
  isOpen.value = dialog.value!.open
  void markRead()
}
</script>

<template>
  <IconButton
    ref="button"
    data-part="open-notifications"
    :data-unread="flag(count)"
    :icon="Bell"
    :label="t(count ? 'notificationsUnread' : 'notifications', { count })"
    aria-haspopup="dialog"
    :aria-expanded="isOpen"
    @click="open"
  />
  <!--
    Not a popover, which Safari has only from 17. A press outside lands on the dialog itself, by its backdrop.
    Keys stop here: Escape would also recall the player's tiles.
  -->
  <dialog
    ref="dialog"
    class="wf-dropdown wf-overscroll-contain wf-rounded-xl wf-border wf-border-border wf-bg-surface wf-text-md wf-text-text wf-shadow-lg wf-outline-none"
    tabindex="-1"
    :aria-label="t('notifications')"
    :style="{
      '--wf-button-bottom': `${bottom}px`,
      '--wf-button-middle': `${(left + right) / 2}px`,
    }"
    @click.self="dialog!.close()"
    @close="onClose"
    @keydown.stop
  >
    <div v-if="isOpen" class="wf-p-1.5">
      <h2 class="wf-px-3 wf-py-2 wf-font-bold">{{ t('notifications') }}</h2>
      <ul v-if="items.length">
        <li v-for="item in items" :key="item.id"><NotificationRow :item="item" :mark-read="markRead" /></li>
      </ul>
      <p v-else class="wf-dropdown-row !wf-text-muted">{{ t('noNotifications') }}</p>
      <!-- No other page of the site offers alerts, so closing the banner must not be final. -->
      <div v-if="pushState !== 'settled' && !isOffered" class="wf-mt-1.5 wf-border-t wf-border-border wf-pt-1.5">
        <PlainButton class="wf-dropdown-row" aria-live="polite" @click="turnOn">
          <BellRing />{{ pushState === 'failed' ? `${t('pushFailed')} ${t('pushRetry')}` : t('pushOffer') }}
        </PlainButton>
      </div>
    </div>
  </dialog>
</template>
