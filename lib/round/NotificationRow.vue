<script setup lang="ts">
import { promiseTimeout, useTimestamp } from '@vueuse/core'
import { labelled } from '../../layers/wordify/locales/sentences'
import { flag } from '../../layers/wordify/ui/flag'
import { useTexts } from '../../layers/wordify/ui/useTexts'
import type { SiteNotification } from './notifications'
import { SITE_TEXTS } from '../../layers/wordify/locales/sets/site'

const props = defineProps<{ item: SiteNotification; markRead: () => Promise<void> }>()

const LONGEST_WAIT_TO_LEAVE = 1500

const { t, ago } = useTexts(SITE_TEXTS)
const now = useTimestamp({ interval: 60_000 })

/** The next page has a bell too, which would still be lit if it were asked for first. */
async function follow(event: MouseEvent): Promise<void> {
  const { url } = props.item
  if (!url) return
  event.preventDefault()
  await Promise.race([props.markRead(), promiseTimeout(LONGEST_WAIT_TO_LEAVE)])
  location.assign(url)
}
</script>

<template>
  <component
    :is="item.url ? 'a' : 'div'"
    data-part="notification"
    class="wf-dropdown-row"
    :data-unread="flag(item.isUnread)"
    :href="item.url"
    @click.exact="follow"
  >
    <span class="wf-min-w-0 wf-flex-1">
      <span v-if="item.isUnread" class="wf-sr-only">{{ labelled({ t }, t('unreadNotification')) }}</span>
      <span class="wf-line-clamp-3 wf-break-words" :class="{ 'wf-font-semibold': item.isUnread }">
        {{ item.inviter ? t('gameInvite', { name: item.inviter }) : t('otherNotification') }}
      </span>
      <span class="wf-text-sm wf-text-muted">{{ ago(now - item.createdAt) }}</span>
    </span>
  </component>
</template>
