import type { Ref } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import type { Overlays } from '../../browser/useOverlays'
import type { Outbox } from '../../session/outbox'
import type { Stores } from '../../stores'
import { defineContext } from '../../ui/context'
import type { LookUps } from './useLookUps'

interface ChatParts extends Pick<Stores, 'chat' | 'status'>, Pick<LookUps, 'recalled' | 'sources'> {
  root: Readonly<Ref<HTMLElement | null>>
  overlays: Overlays
  outbox: Pick<Outbox, 'post' | 'remove'>
  /** `null` while it may not be asked. */
  adviser: Readonly<Ref<Adviser | null>>
  fetchEarlier(): void
}

export const chatContext = defineContext<ChatParts>('chat')
