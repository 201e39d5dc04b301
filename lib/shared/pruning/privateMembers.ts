/**
 * Members that the minifier may rename in the bundle: each is only ever written after a dot, and never leaves the
 * script. So no prop, text key, frame field, stored field or anything public belongs here.
 */
const NAMES = {
  vue: `_active _on cleanups scopes prevScope deps depsTail nextDep prevDep nextSub prevSub subs dep runIfDirty
    prevActiveLink activeLink _dirty globalVersion _isReadonly _isShallow _rawValue _object _defaultValue _key _raw
    _shallow _getter setter vnode appContext provides augmentJob shapeFlag patchFlag setupState propsCache emitsCache
    isUnmounted propsOptions emitsOptions propsDefaults renderCache inheritAttrs skipFactory patchProp createText
    setText setElementText dynamicChildren dynamicProps hasOnce exposed exposeProxy accessCache setupContext
    cacheIndex __weh _withMods _withKeys _stopped`,
  valibot: 'expects requirement abortEarly abortPipeEarly wrapped',
  primevue: `ptm ptmi d_value getPTOptions defaultAriaLabel hasIcon asAttrs a11yAttrs hasFluid formField`,
  stores: `setTyped setProblem addMessage addDefinitions endBurst markSeen setOutbox setPotentialScore setConnection
    markSynced setNotice setCanChat setLost setRack setMoving setPlayers setOther setOwnRacks isSynced hasJoined
    isSeated isMyTurn isMoving lastFromOthers lastMessageNumber lastDefinitionNumber isOpeningPassed`,
  view: `canPlace activeSquare assignBlank typingStart pointAt focusSquare isHoldingTile closeTop stepTo tapSquare
    askForLetter dropTile tapRackTile hasMoved showPanel openDialog setLayout hasRoomToSpare isCovered strikeOffShown
    holdBack insteadOf isConnecting runBeforePaint movesAtStart`,
  review: `noVerdict isChallengedOff costliest isTrying isSolved puzzles markOf caveatOf nameOf cellsOf hasFailed
    showSummary onBoard canReview blankId`,
}

export const PRIVATE_MEMBERS = new RegExp(`^(${Object.values(NAMES).join(' ').split(/\s+/).join('|')})$`)
