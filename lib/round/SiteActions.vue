<script setup lang="ts">
import NotificationBell from './NotificationBell.vue'
import type { Inbox } from './notifications'
import type { TurnAlerts } from './push'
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
  <NotificationBell v-if="isLoggedIn" :inbox="inbox" :alerts="alerts" />
</template>
