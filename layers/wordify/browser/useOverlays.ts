import { computed, shallowRef, type Ref } from 'vue'
import type { Seat } from '../../../core/game/game'
import type { TileId } from '../stores/draftTiles'
import { useBackButton } from './useBackButton'

export type PanelName = 'scores' | 'history' | 'chat'
export type Dialog =
  | { name: 'blank'; tileId: TileId }
  | { name: 'definition' | 'meaning'; word: string }
  | { name: 'challenge' | 'accept'; moveCount: number }
  | { name: 'resign'; seat: Seat }
  | { name: 'exchange' | 'pass' | 'newGame' | 'more' | 'unseen' | 'keys' | 'settings' }

/** The height from which a desktop has room for more than its three panels. */
const TALL = 800

/** Something else that Back leaves, once nothing lies over it. */
interface BottomLayer {
  isOpen: Readonly<Ref<boolean>>
  close(): void
}

export interface Overlays {
  /** Panels open only in the compact layouts. On a desktop all three are always in view. */
  panel: Readonly<Ref<PanelName | null>>
  dialog: Readonly<Ref<Dialog | null>>
  /** `null` until the layout is known, which the server never does. */
  isCompact: Readonly<Ref<boolean | null>>
  hasRoomToSpare: Readonly<Ref<boolean>>
  isCovered: Readonly<Ref<boolean>>
  isInView(name: PanelName): boolean
  showPanel(name: PanelName | null): void
  openDialog(dialog: Dialog): void
  closeDialog(): void
  /** Resolves once the browser has left the history entries of what was closed. */
  historySettled(): Promise<void>
  setLayout(isCompact: boolean, height: number): void
}

/** What lies over the table: at most a panel, and a dialog over that. Back closes the top one. */
export function useOverlays(root: Readonly<Ref<HTMLElement | null>>, bottom?: BottomLayer): Overlays {
  const panel = shallowRef<PanelName | null>(null)
  const dialog = shallowRef<Dialog | null>(null)
  const isCompact = shallowRef<boolean | null>(null)
  const hasRoomToSpare = shallowRef(false)
  const depth = computed(() => Number(!!bottom?.isOpen.value) + Number(!!panel.value) + Number(!!dialog.value))

  const historySettled = useBackButton(root, depth, (left) => {
    if (depth.value > left) dialog.value = null
    if (depth.value > left) panel.value = null
    if (depth.value > left) bottom?.close()
  })

  return {
    panel,
    dialog,
    isCompact,
    hasRoomToSpare,
    isCovered: computed(() => !!(panel.value || dialog.value)),
    isInView: (name) => isCompact.value === false || panel.value === name,
    showPanel: (name) => void (panel.value = name),
    openDialog: (next) => void (dialog.value = next),
    closeDialog: () => void (dialog.value = null),
    historySettled,
    setLayout(compact, height) {
      hasRoomToSpare.value = !compact && height >= TALL
      isCompact.value = compact
      if (!compact) panel.value = null
    },
  }
}
