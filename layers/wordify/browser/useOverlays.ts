import { computed, shallowRef, type Ref } from 'vue'
import type { TileId } from '../core/draft'
import { useBackButton } from './useBackButton'

export type PanelName = 'scores' | 'history' | 'chat'
export type Dialog = { name: 'blank'; tileId: TileId } | { name: 'exchange' | 'pass' | 'unseen' | 'keys' }

export interface Overlays {
  /** Panels open only in the compact layouts. On a desktop all three are always in view. */
  panel: Readonly<Ref<PanelName | null>>
  dialog: Readonly<Ref<Dialog | null>>
  /** `null` until the layout is known, which the server never does. */
  isCompact: Readonly<Ref<boolean | null>>
  isCovered: Readonly<Ref<boolean>>
  isInView(name: PanelName): boolean
  showPanel(name: PanelName | null): void
  openDialog(dialog: Dialog): void
  closeDialog(): void
  setCompact(isCompact: boolean): void
}

/** What lies over the table: at most a panel, and a dialog over that. Back closes the top one. */
export function useOverlays(root: Readonly<Ref<HTMLElement | null>>): Overlays {
  const panel = shallowRef<PanelName | null>(null)
  const dialog = shallowRef<Dialog | null>(null)
  const isCompact = shallowRef<boolean | null>(null)
  const depth = computed(() => Number(!!panel.value) + Number(!!dialog.value))

  useBackButton(root, depth, (left) => {
    if (depth.value > left) dialog.value = null
    if (depth.value > left) panel.value = null
  })

  return {
    panel,
    dialog,
    isCompact,
    isCovered: computed(() => depth.value > 0),
    isInView: (name) => isCompact.value === false || panel.value === name,
    showPanel: (name) => void (panel.value = name),
    openDialog: (next) => void (dialog.value = next),
    closeDialog: () => void (dialog.value = null),
    setCompact(compact) {
      isCompact.value = compact
      if (!compact) panel.value = null
    },
  }
}
