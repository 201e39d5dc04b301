import { GAME_TEXTS } from './sets/game'

// A host may give one translation to every entry. So each entry knows the keys of all the texts, though it carries
// only its own. A test holds this list to the sets.
const FEATURE_KEYS = [
  // explore
  `explore exploreLoading exploreUnavailable`,
  // review
  `summary aboutEquity quickRanking notListed unknownSet unknownTurn
  playSuggestion illegalMove foundBest smallMiss largeMiss missedBingo score leave equity challengedOff
  wasChallengedOff gain winChance chanceOf chanceToWin turningPoint chanceFell goodMove mistake
  phony luck showAnswers hideAnswers aboutGain exact estimate deepEstimate byEquity
  lookDeeper stop line lineResult offensiveWord lineBack lineOn movePlayed found meanLoss bingos missedBingos findBest tryRank tryBehind solved
  giveUp endBonusLine endPenaltyLine`,
  // rules
  `rules standardBoardRule ownBoardRule exchangeRule passesRule scorelessRule
  transferRule doubleRule`,
  // scoreSheet
  `introduction optionalPlayer tiles start save add remove insert players newSheet eraseWarning erase howTo turnOf
  correcting sheetGameOver kind boardMove sheetExchange sheetPass sheetChallengedOff challengeBonus sheetRack
  squareAndWord examplePlay tilesOrNumber sheetPoints lastRack faults full tooManyOfTile tooManyBlanks wrongRackSize
  nothingToChallenge badBonus alreadyOut northAmericanTiles ownTiles sheetTimePenalty sheetResign sheetTimeOut
  sheetStopped whose pointsLost optionalLastRack otherScore badScore badPenalty endedEarly notInGame sheetUndo
  sheetRedo`,
  // share
  `share linkCopied copyLink noLink`,
  // site
  `home sourceCode logIn logOut loggedOut logInToChat titleYourMove titleGameOver notifications notificationsUnread
  noNotifications unreadNotification gameInvite otherNotification pushOffer pushAccept pushDismiss pushFailed
  pushRetry`,
  // stillBoard
  `stillBoard`,
  // study
  `study back moves setup gameTab words undo redo switchSide play noneTried ranks rackHint randomRack noRack
  notATile blankTile noneLeft tooFewLeft tooManyTiles palette tilesLeft setUpHint scoreOf positionText open copy
  copied notCopied clear badPosition badGame passesSoFar scorelessSoFar completeRack otherMoves studyPosition`,
  // viewer
  `viewer badRecord startOfGame turnPosition rackOf partialRack unknownRack unknownTiles wrongTotal unfinished holds
  exchangedThese exchangedCount endBonusRow endPenaltyRow`,
  // words
  `wordFinder finderLetters finderLettersHelp finderPattern finderPatternHelp finderIntro finderSearching finderNone
  finderCount finderCutOff finderChoose finderUnknownLetter finderTooLong finderFailed finderRetry hooksBefore
  hooksAfter noHooks showMore`,
]

export function textKeys(): string[] {
  return [...Object.keys(GAME_TEXTS.en), ...FEATURE_KEYS.flatMap((keys) => keys.split(/\s+/))]
}
