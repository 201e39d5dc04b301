<script setup lang="ts">
import type { Component } from 'vue'
import { controlsContext } from '../controls/context'

// `onOpen` puts one of the game's own dialogs in the menu's place. `onChoose` and `href` are the host's.
const props = defineProps<{
  label: string
  icon?: string | Component | null
  href?: string | null
  onChoose?: (() => unknown) | null
  onOpen?: () => void
}>()

/** A path, a file's extension or a scheme: no symbol has one. */
const ADDRESS = /[./:]\w/

const { overlays } = controlsContext.use()

async function onClick(event: MouseEvent): Promise<void> {
  if (props.onOpen) return props.onOpen()
  const { href, onChoose } = props
  const opensElsewhere = href && (event.ctrlKey || event.metaKey || event.shiftKey)
  if (opensElsewhere) return
  event.preventDefault()
  // Closing the menu goes back in the history, which would cancel a navigation that had already begun.
  overlays.closeDialog()
  await overlays.historySettled()
  if (href) location.assign(href)
  else onChoose?.()
}
</script>

<template>
  <component
    :is="href ? 'a' : 'button'"
    class="wf-menu-item"
    :href="href || undefined"
    :type="href ? undefined : 'button'"
    @click="onClick"
  >
    <span class="wf-menu-icon" aria-hidden="true">
      <component :is="icon" v-if="icon && typeof icon !== 'string'" />
      <img v-else-if="ADDRESS.test(icon ?? '')" :src="icon!" alt="" />
      <template v-else>{{ icon }}</template>
    </span>
    {{ label }}
  </component>
</template>
