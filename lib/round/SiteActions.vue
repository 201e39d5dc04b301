<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { controlsContext } from '../../layers/wordify/features/controls/context'
import NotificationBell from './NotificationBell.vue'
import type { Inbox } from './notifications'
import { createTurnAlerts } from './push'
import PushOffer from './PushOffer.vue'
import SiteMenu from './SiteMenu.vue'
import { useTabTitle } from './useTabTitle'

const props = defineProps<{ isLoggedIn: boolean; vapidPublicKey: string | null; inbox: Inbox }>()

const actions = useTemplateRef<HTMLElement>('actions')
const root = computed(() => actions.value?.closest('.wordify'))

const alerts = createTurnAlerts(props.isLoggedIn ? props.vapidPublicKey : null)
onMounted(alerts.start)
useTabTitle(controlsContext.use().game)
</script>

<template>
  <div ref="actions" class="wf-site-actions wf-flex wf-gap-[inherit]">
    <SiteMenu :is-logged-in="isLoggedIn" />
    <NotificationBell v-if="isLoggedIn" :inbox="inbox" :alerts="alerts" />
    <Teleport v-if="alerts.isOffered.value" :to="root"><PushOffer :alerts="alerts" /></Teleport>
  </div>
</template>
