<script setup lang="ts">
import NotificationBell from './NotificationBell.vue'
import type { Inbox } from './notifications'
import type { TurnAlerts } from './push'
import SiteMenu from './SiteMenu.vue'
import { useTabTitle } from './useTabTitle'

const props = defineProps<{
  isLoggedIn: boolean
  isMyTurn: boolean
  isOver: boolean
  inbox: Inbox
  alerts: TurnAlerts
}>()

useTabTitle(props)
</script>

<template>
  <SiteMenu :is-logged-in="isLoggedIn" />
  <NotificationBell v-if="isLoggedIn" :inbox="inbox" :alerts="alerts" />
</template>
