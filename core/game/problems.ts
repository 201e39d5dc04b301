/** What a game on this device has to tell: it cannot be stored, or its words have not come. */
export type LocalNotice = 'notKept' | 'wordsLoading' | 'wordsUnavailable'

/** Why something that the player tried did not happen. Each `reason` but `other` names a text in the locales. */
export type Problem =
  | { reason: 'unknownWords'; words: string[] }
  | { reason: 'notInLine'; square: string }
  | { reason: 'noTile'; letter: string }
  | { reason: 'digraphTiles'; first: string; second: string }
  | { reason: 'messageTooLong' | 'wordTooLong' | 'tooManyUnsent' | 'bagTooSmall'; count: number }
  | { reason: 'other'; text: string }
  | {
      reason:
        | 'notYourTurn'
        | 'observersCannotMove'
        | 'observersCannotDefine'
        | 'observersCannotChat'
        | 'loginToChat'
        | 'serverError'
        | 'gameGone'
        | 'missesStar'
        | 'notConnected'
        | 'noRoom'
        | 'emptyBag'
        | 'outOfTime'
        | 'noLookUps'
        | 'chooseSquare'
        | 'noWordToDefine'
        | 'notSent'
        | 'maybeSent'
        | 'moveNotSent'
    }
