/** What a game on this device cannot do just now: store itself, or fetch its words. */
export type LocalNotice = 'notKept' | 'wordsUnavailable'

/** Why something that the player tried did not happen. Each `reason` but `other` names a text in the locales. */
export type Problem =
  | { reason: 'unknownWords'; words: string[] }
  | { reason: 'notInLine'; square: string }
  | { reason: 'noTile'; letter: string }
  | { reason: 'messageTooLong' | 'tooManyUnsent'; count: number }
  | { reason: 'other'; text: string }
  | {
      reason:
        | 'notYourTurn'
        | 'observersCannotMove'
        | 'observersCannotDefine'
        | 'missesStar'
        | 'notConnected'
        | 'noRoom'
        | 'noWordToDefine'
        | 'notSent'
    }
