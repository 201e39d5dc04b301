<script setup lang="ts">
import { Flag, Keyboard, Settings2, SquarePlus } from '@lucide/vue'
import { useResizeObserver } from '@vueuse/core'
import { onMounted, shallowRef, useTemplateRef } from 'vue'
import { useFocusHold } from '../../ui/useFocusHold'
import { useTexts } from '../../ui/useTexts'
import { controlsContext } from '../controls/context'
import type { HostAction } from './hostActions'
import MenuItem from './MenuItem.vue'

// The slot is more of the host's items, after its `actions`.
defineProps<{ actions: readonly HostAction[]; offersResign: boolean; offersNewGame: boolean }>()

const { game, overlays } = controlsContext.use()
const { openDialog, closeDialog } = overlays
const { t } = useTexts()
const backdrop = useTemplateRef<HTMLElement>('backdrop')
const holdFocus = useFocusHold(backdrop)

const underButton = shallowRef<{ paddingTop: string; paddingRight: string }>()
function place(): void {
  const frame = backdrop.value!.getBoundingClientRect()
  const button = backdrop.value!.parentElement!.querySelector('[data-part=open-more]')!.getBoundingClientRect()
  underButton.value = {
    paddingTop: `${Math.max(0, button.bottom - frame.top) + 4}px`,
    paddingRight: `${frame.right - button.right}px`,
  }
}
onMounted(place)
useResizeObserver(backdrop, place)

function onKeydown(event: KeyboardEvent): void {
  const items = [...backdrop.value!.querySelectorAll<HTMLElement>('.wf-menu-item')]
  const at = items.indexOf(event.target as HTMLElement)
  const to = { ArrowDown: at + 1, ArrowUp: Math.max(at, 0) - 1, Home: 0, End: -1 }[event.key]
  if (to === undefined) return holdFocus(event)
  event.preventDefault()
  items.at(to % items.length)!.focus()
}
</script>

<template>
  <div ref="backdrop" class="wf-menu-place" :style="underButton" @keydown="onKeydown" @click.self="closeDialog">
    <div data-part="more" class="wf-menu" role="dialog" aria-modal="true" tabindex="-1" :aria-label="t('moreActions')">
      <div v-if="actions.length || $slots.default" class="wf-menu-group">
        <MenuItem
          v-for="({ label, icon, href, onClick }, index) in actions"
          :key="index"
          data-part="action"
          v-bind="{ label, icon, href, onChoose: onClick }"
        />
        <slot />
      </div>
      <div class="wf-menu-group">
        <MenuItem
          data-part="open-settings"
          :icon="Settings2"
          :label="t('settings')"
          @open="openDialog({ name: 'settings' })"
        />
        <MenuItem data-part="open-keys" :icon="Keyboard" :label="t('keys')" @open="openDialog({ name: 'keys' })" />
        <MenuItem
          v-if="offersNewGame"
          data-part="new-game"
          :icon="SquarePlus"
          :label="t('newGame')"
          @open="openDialog({ name: 'newGame' })"
        />
      </div>
      <div v-if="offersResign" class="wf-menu-group">
        <MenuItem
          data-part="resign"
          class="wf-text-danger"
          :icon="Flag"
          :label="t('resign')"
          @open="openDialog({ name: 'resign', seat: game.current.mySeat! })"
        />
      </div>
    </div>
  </div>
</template>
