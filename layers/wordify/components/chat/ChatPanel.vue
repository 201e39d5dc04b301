<script setup lang="ts">
import SidePanel from '../common/SidePanel.vue'
import ChatBox from './ChatBox.vue'
import ChatLog from './ChatLog.vue'
</script>

<template>
  <SidePanel name="chat">
    <ChatLog />
    <ChatBox />
  </SidePanel>
</template>
