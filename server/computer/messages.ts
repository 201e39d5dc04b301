import type { TurnMove } from '../../core/game/move'
import type { Level } from '../../engine/choices'
import type { SeatSituation } from '../../engine/computer/situation'
import type { Lexicon } from '../../engine/words/lexicon'

export interface ComputerRequest {
  id: number
  situation: SeatSituation
  level: Level
  /** Tells one lexicon from another. */
  wordsId: number
  /** Only with a thread's first request on these words. */
  words?: Pick<Lexicon, 'graph' | 'tileSet' | 'name'>
}

export interface ComputerReply {
  id: number
  choice: TurnMove
}
