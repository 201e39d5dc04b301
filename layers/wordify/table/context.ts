import type { Ref } from 'vue'
import type { Overlays } from '../browser/useOverlays'
import type { UnseenLetter } from '../core/unseen'
import type { Replay } from '../features/history/useReplay'
import type { Result } from '../features/scores/useResult'
import type { Input } from '../input/useInput'
import type { Session } from '../session/session'
import type { Stores } from '../stores'
import type { Announcer } from '../ui/useAnnouncer'
import type { Settings } from './options'

/** One game's parts. Only the components in this folder see them all: they hand each feature its own. */
export interface Table extends Stores {
  settings: Readonly<Ref<Settings>>
  session: Session
  announcer: Announcer
  overlays: Overlays
  replay: Replay
  result: Result
  unseen: Readonly<Ref<UnseenLetter[] | null>>
  input: Input
  isChatUnread: Readonly<Ref<boolean>>
}
