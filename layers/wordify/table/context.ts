import type { Ref } from 'vue'
import type { Overlays, PanelName } from '../browser/useOverlays'
import type { Game } from '../../../core/game/game'
import type { UnseenLetter } from '../../../core/game/unseen'
import type { BoardScene } from '../features/board/scene'
import type { LookUps } from '../features/chat/useLookUps'
import type { Replay } from '../features/history/useReplay'
import type { Moment } from '../features/moments/useMoments'
import type { Curtain } from '../features/rack/useCurtain'
import type { Result } from '../features/scores/useResult'
import type { PlayerPreferences } from '../features/settings/usePreferences'
import type { Input } from '../input/useInput'
import type { Session } from '../session/session'
import type { Stores } from '../stores'
import type { Notice } from '../ui/notice'
import type { Announcer } from '../ui/useAnnouncer'
import type { Settings } from './options'
import type { TableAdvice } from './useAdvice'
import type { DraftView } from './useDraftView'

export type NoticePlace = PanelName | 'result' | 'status'

/** One game's parts. Only the components in this folder see them all: they hand each feature its own. */
export interface Table extends Stores {
  settings: Readonly<Ref<Settings>>
  preferences: PlayerPreferences
  session: Session
  announcer: Announcer
  overlays: Overlays
  replay: Replay
  result: Result
  curtain: Curtain
  lookUps: LookUps
  input: Input
  advice: TableAdvice
  /** A game as it is spoken of. Where people share the device, none of them is "you". */
  addressed(game: Game): Game
  scene: Readonly<Ref<BoardScene>>
  draftView: Readonly<Ref<DraftView>>
  moment: Readonly<Ref<Moment | null>>
  notice: Readonly<Ref<Notice | null>>
  /** Whichever is on top. */
  noticePlace: Readonly<Ref<NoticePlace>>
  unseen: Readonly<Ref<UnseenLetter[] | null>>
  isChatUnread: Readonly<Ref<boolean>>
  /** Under what name the player's notes are stored, if they are. */
  notesName: Readonly<Ref<string | null>>
}
