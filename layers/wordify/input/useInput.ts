import { refAutoReset } from '@vueuse/core'
import type { Ref } from 'vue'
import type { KnownTiles } from '../../../core/languages/tileSets'
import { useKeyboard, type IgnoredKeyReason, type KeyCommands } from './keyboard/useKeyboard'
import { useBoardZoom, type BoardZoom } from './pointer/useBoardZoom'
import type { Drag } from './pointer/useDrag'
import { useTilePointer } from './pointer/useTilePointer'
import { useTileActions, type TileActions, type TileActionParts } from './useTileActions'
import { useSlipGuard } from './useSlipGuard'

const IGNORED_KEY_NOTICE_TIME = 4000

export interface InputParts extends TileActionParts {
  /** All that is guarded against slips, if that is more than `root`. */
  guarded?: TileActionParts['root']
  tiles(): KnownTiles
  /** A dialog or a panel lies over the board. */
  isCovered: Readonly<Ref<boolean>>
  commands: KeyCommands
}

export interface Input {
  tileActions: TileActions
  drag: Drag
  zoom: BoardZoom
  /** Why the last key did nothing, for a few seconds. */
  ignoredKey: Readonly<Ref<IgnoredKeyReason | null>>
  /** For `keydown` on the root. */
  onKeydown(event: KeyboardEvent): void
}

/** Every way to move tiles about one board and rack. It needs two stores, and no connection. */
export function useInput(parts: InputParts): Input {
  const tileActions = useTileActions(parts)
  const ignoredKey = refAutoReset<IgnoredKeyReason | null>(null, IGNORED_KEY_NOTICE_TIME)
  const guard = useSlipGuard(parts.guarded ?? parts.root, parts.draft, () => (ignoredKey.value = 'pressedTooSoon'))
  const pointer = useTilePointer(parts, tileActions, guard.isPointerDropped)
  const onKeydown = useKeyboard({ ...parts, tileActions, pointer, ignoredKey, isKeyRepeated: guard.isKeyRepeated })
  return { tileActions, drag: pointer.drag, zoom: useBoardZoom(pointer), ignoredKey, onKeydown }
}
