import { computed, shallowRef, watch, type Ref } from 'vue'
import type { TileId } from '../core/draft'
import { useBackButton } from './useBackButton'

export type PanelName = 'scores' | 'history' | 'chat'
export type Dialog = { name: 'blank'; tileId: TileId } | { name: 'exchange' | 'pass' | 'unseen' | 'keys' }

export interface Overlays {
  /** Panels open only in the compact layouts. On a desktop all three are always in view. */
  panel: Ref<PanelName | null>
  dialog: Ref<Dialog | null>
  /** `null` until the layout is known, which the server never does. */
  isCompact: Ref<boolean | null>
  isCovered: Readonly<Ref<boolean>>
  closeDialog(): void
}

/** What lies over the table: at most a panel, and a dialog over that. Back closes the top one. */
export function useOverlays(root: Readonly<Ref<HTMLElement | null>>): Overlays {
  const panel = shallowRef<PanelName | null>(null)
  const dialog = shallowRef<Dialog | null>(null)
  const isCompact = shallowRef<boolean | null>(null)
  const depth = computed(() => Number(!!panel.value) + Number(!!dialog.value))
  const closeDialog = (): void => void (dialog.value = null)

  useBackButton(root, depth, (left) => {
    if (depth.value > left) closeDialog()
    if (depth.value > left) panel.value = null
  })
  watch(isCompact, (compact) => compact || (panel.value = null))

  return { panel, dialog, isCompact, isCovered: computed(() => depth.value > 0), closeDialog }
}
