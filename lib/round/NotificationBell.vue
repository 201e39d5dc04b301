<script setup lang="ts">
import { Bell, BellRing } from '@lucide/vue'
import { computed } from 'vue'
import { PlainButton } from '../../layers/wordify/ui/buttons'
import { flag } from '../../layers/wordify/ui/flag'
import { useTexts } from '../../layers/wordify/ui/useTexts'
import DropDown from './DropDown.vue'
import NotificationRow from './NotificationRow.vue'
import type { Inbox } from './notifications'
import type { TurnAlerts } from './push'
import { SITE_TEXTS } from '../../layers/wordify/locales/sets/site'

const props = defineProps<{ inbox: Inbox; alerts: TurnAlerts }>()

const { items, markRead } = props.inbox
const { state: pushState, isOffered, turnOn } = props.alerts
const { t } = useTexts(SITE_TEXTS)

const count = computed(() => items.value.filter(({ isUnread }) => isUnread).length)
</script>

<template>
  <DropDown
    data-part="open-notifications"
    :data-unread="flag(count)"
    :icon="Bell"
    :label="t(count ? 'notificationsUnread' : 'notifications', { count })"
    :title="t('notifications')"
    :width="340"
    @close="markRead"
  >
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
  </DropDown>
</template>
