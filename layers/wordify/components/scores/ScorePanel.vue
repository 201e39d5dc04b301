<script setup lang="ts">
import { shallowRef } from 'vue'
import { useIntervalFn } from '@vueuse/core'
import { useTable } from '../../composables/table'
import SidePanel from '../common/SidePanel.vue'
import BagCount from './BagCount.vue'
import PlayerRow from './PlayerRow.vue'

const { shown } = useTable().replay

const now = shallowRef(Date.now())
useIntervalFn(() => (now.value = Date.now()), 60_000)
</script>

<template>
  <SidePanel name="scores">
    <ol class="wf-players">
      <PlayerRow v-for="(player, seat) in shown.players" :key="seat" :player="player" :seat="seat" :now="now" />
    </ol>
    <BagCount />
  </SidePanel>
</template>
